import { joinPath } from '../../../paths.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Script } from '../../runners/types.js';
import type { AgentHook, Decision, GuardEvent, Unowned } from '../types.js';
import { eventFlaw, type HookShape, handlerFlaw } from './hook-flaws.js';
import { matchesNothing } from './matchers.js';
import { isTrue } from './settings.js';

/** How one agent runs its hooks. */
export interface HookDialect extends HookShape {
  guards: ReadonlyMap<string, GuardEvent>;
  /** The events whose matcher is held against the name of a tool, the built-in tools, and names that none has. */
  matching?: { events: readonly string[]; tools: readonly string[]; mistaken?: readonly string[] };
  /** It knows no `async`. */
  alwaysWaits?: boolean;
  /** Whether other settings switch a handler off. */
  isOff?(handler: DataNode): boolean;
}

export const BLOCK: Decision = { key: 'decision', values: ['block'] };
export const HALT: Decision = { key: 'continue', values: ['false'] };

export const PERMISSION: Decision = {
  key: 'permissionDecision',
  values: ['deny', 'ask'],
  within: 'hookSpecificOutput',
};

/** The dialect that several smaller agents have taken over. */
export const COMMON_HOOKS: HookDialect = {
  guards: new Map([
    ['PreToolUse', { stage: 'tool', exit: 'two', decisions: [PERMISSION, BLOCK, HALT] }],
    ['PermissionRequest', { stage: 'tool', exit: 'two', decisions: [{ key: 'behavior', values: ['deny'] }, HALT] }],
    ['UserPromptSubmit', { stage: 'prompt', exit: 'two', decisions: [BLOCK, HALT] }],
    ['Stop', { stage: 'stop', exit: 'two', decisions: [BLOCK, HALT] }],
    ['SubagentStop', { stage: 'stop', exit: 'two', decisions: [BLOCK, HALT] }],
  ]),
};

/** Output that is meant to refuse, whichever agent it was written for. */
export const ANY_REFUSAL: readonly Decision[] = [
  { key: 'permissionDecision', values: ['deny', 'block'] },
  { key: 'permission', values: ['deny'] },
  { key: 'decision', values: ['deny'] },
];

/** Fields that only a script written as a hook would name. */
export const HOOK_FIELD = /tool_input|toolArgs|hook_event_name|stop_hook_active|hookSpecificOutput/;

const LINTER_HOOK = /\bfluency-lint\S{0,40} hook\b/;
const GIT_ROOT = /\$\(git rev-parse --show-toplevel[^()]{0,40}\)/g;
const PROJECT_FOLDER = [
  /\$\{[A-Z]{1,20}_PROJECT_DIR(?::?-[^{}]{0,80})?\}/g,
  /\$[A-Z]{1,20}_PROJECT_DIR\b/g,
  /%[A-Z]{1,20}_PROJECT_DIR%|\$env:[A-Z]{1,20}_PROJECT_DIR\b/g,
  /\$\{workspace(?:Folder|Root)\}/g,
];

/** Reads `EVENT: [handler]`, and `EVENT: [{ matcher, hooks: [handler] }]`. */
export function readHooks(events: DataNode, dialect: HookDialect, directory: string): Unowned<AgentHook>[] {
  return events.entries().flatMap(([event, groups]) =>
    groups.items().flatMap((group) => {
      const matcher = readMatcher(group.get('matcher'), event, dialect);
      const handlers = group.get('hooks').exists ? group.get('hooks').items() : [group];
      return handlers.flatMap((handler) => {
        if (dialect.isOff?.(handler)) return [];
        const script = readScript(handler, directory);
        const prompt = handler.get('prompt').string();
        if (!script && !prompt && !handler.get('url').exists && !handler.get('tool').exists) return [];
        const guard = guardOf(handler, dialect.guards.get(event));
        const onlyIf = handler.get('if').string();
        const waiting = isTrue(handler.get('async')) && !dialect.alwaysWaits ? { unawaited: guard } : { guard };
        const flaw = eventFlaw(event, groups, dialect) ?? handlerFlaw(group, handler, dialect);
        const location = script?.location ?? handler.location;
        const own = LINTER_HOOK.test(script?.text ?? '') && { isLinter: true };
        return [{ event, location, script, prompt, matcher, onlyIf, ...waiting, flaw, ...own }];
      });
    }),
  );
}

function guardOf(handler: DataNode, guard: GuardEvent | undefined): GuardEvent | undefined {
  if (!guard) return undefined;
  const failsClosed = isTrue(handler.get('failClosed')) || handler.get('onFailure').value === 'block';
  return failsClosed ? { ...guard, exit: 'non-zero' } : guard;
}

function readMatcher(node: DataNode, event: string, { matching }: HookDialect): AgentHook['matcher'] {
  const text = node.string()?.trim();
  if (!text) return undefined;
  const isDead = matching?.events.includes(event) === true && matchesNothing(text, matching.tools, matching.mistaken);
  return { text, location: node.location, matchesNothing: isDead };
}

function readScript(handler: DataNode, directory: string): Script | undefined {
  const node = ['bash', 'command', 'powershell'].map((key) => handler.get(key)).find((found) => found.string()?.trim());
  if (!node) return undefined;
  const quoted = handler
    .get('args')
    .strings()
    .map((word) => `'${word.replaceAll("'", "'\\''")}'`);
  const toRoot = directory === '' ? '.' : directory.replace(/[^/]+/g, '..');
  const written = [node.string(), ...quoted].join(' ').replace(GIT_ROOT, toRoot);
  const text = PROJECT_FOLDER.reduce((command, variable) => command.replace(variable, '.'), written);
  const workingDirectory = joinPath(directory, handler.get('cwd').string() ?? '.') ?? directory;
  return {
    text: text.replaceAll('"."/', './'),
    location: node.textLocation,
    directory: workingDirectory,
    errexit: false,
  };
}
