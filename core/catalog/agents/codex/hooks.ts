import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import { excerpt, wordsOf } from '../../../text.js';
import type { Flaw } from '../flaws.js';
import { BLOCK, HALT, type HookDialect, PERMISSION } from '../formats/hooks.js';
import { byteOrderMarkFlaws, looseJsonFlaws } from '../formats/strict-json.js';

const EVENTS = wordsOf(`PreToolUse PermissionRequest PostToolUse UserPromptSubmit Stop SubagentStart SubagentStop
  SessionStart PreCompact`);
/** A hook cannot ask, and a refusal must give its reason. */
const DENIAL = { ...PERMISSION, values: ['deny'], beside: ['hookEventName', 'permissionDecisionReason'] };
const REASONED_BLOCK = { ...BLOCK, beside: 'reason' };
const PROJECT_FOLDER = /\$\{?((?:CLAUDE|CODEX|GEMINI|CURSOR)_PROJECT_DIR)\}?"?\//;

function unsetFolder(handler: DataNode): Flaw | undefined {
  const command = handler.get('command');
  const name = PROJECT_FOLDER.exec(command.string() ?? '')?.[1];
  // A command that names it twice may set it, or test it.
  if (!name || command.string()?.split(name).length !== 2) return undefined;
  const effect = `does not set \`${name}\`, so this hook cannot find its script.`;
  const repair = 'Start the path with `"$(git rev-parse --show-toplevel)"`.';
  return { subject: 'hook', kind: 'folder', location: command.location, effect, repair };
}

export const HOOKS: HookDialect = {
  guards: new Map([
    ['PreToolUse', { stage: 'tool', exit: 'two', decisions: [DENIAL, REASONED_BLOCK] }],
    ['PermissionRequest', { stage: 'tool', exit: 'two', decisions: [{ key: 'behavior', values: ['deny'] }, HALT] }],
    ['UserPromptSubmit', { stage: 'prompt', exit: 'two', decisions: [BLOCK, HALT] }],
    ['Stop', { stage: 'stop', exit: 'two', decisions: [BLOCK, HALT] }],
    ['SubagentStop', { stage: 'stop', exit: 'two', decisions: [BLOCK, HALT] }],
  ]),
  matching: {
    events: ['PreToolUse', 'PermissionRequest', 'PostToolUse'],
    tools: ['Bash', 'apply_patch', 'Edit', 'Write'],
    mistaken: ['exec_command', 'shell_command'],
  },
  events: EVENTS,
  needsList: true,
  idleTypes: ['prompt'],
  ownFlaw: unsetFolder,
};

/** It takes no key at the top that it does not know. Any other than these may be a newer one. */
const STRAY_KEY = /^(?:version$|\$schema$|[_$]?comment|\/\/)/;

const VOIDED = 'ignores this whole file';

interface Fault {
  node: DataNode;
  cause: string;
  repair: string;
}

function handlerFaults(handler: DataNode): Fault[] {
  const type = handler.get('type');
  const timeout = handler.get('timeout');
  if (!type.exists) return [{ node: handler, cause: 'a handler has no `type`', repair: 'Add `type` to the handler.' }];
  if (type.value === 'http') return [{ node: type, cause: 'it has no `http` handlers', repair: 'Use a `command`.' }];
  if (typeof timeout.value !== 'string') return [];
  return [{ node: timeout, cause: 'a `timeout` is no number', repair: 'Write it without quotes.' }];
}

function eventFaults(event: string, entries: DataNode): Fault[] {
  if (entries.exists && !Array.isArray(entries.value)) {
    return [{ node: entries, cause: `\`${event}\` is no list`, repair: `Write \`${event}\` as a list of entries.` }];
  }
  return entries.items().flatMap((entry) => entry.get('hooks').items().flatMap(handlerFaults));
}

function keyFaults(file: DataNode): Fault[] {
  const strays = file.entries().filter(([key]) => STRAY_KEY.test(key) || EVENTS.includes(key));
  return strays.map(([key, node]) => ({
    node,
    cause: `it takes no \`${excerpt(key)}\` at the top`,
    repair: EVENTS.includes(key) ? 'Put the events under `hooks`.' : 'Keep only `hooks` and `description` there.',
  }));
}

const faultsIn = (file: DataNode): Fault[] => EVENTS.flatMap((event) => eventFaults(event, file.get('hooks', event)));

function flawsOf(faults: readonly Fault[], outcome: string): Flaw[] {
  return faults.map(({ node: { location }, cause, repair }) => {
    return { subject: 'file', kind: 'hooks', location, effect: `${outcome}, because ${cause}.`, repair };
  });
}

/** What makes it drop all of `hooks.json`. */
export const voidingFlaws = (files: Files, file: DataNode): Flaw[] => [
  ...looseJsonFlaws(files, file),
  ...byteOrderMarkFlaws(files, file, VOIDED),
  ...flawsOf([...keyFaults(file), ...faultsIn(file)], VOIDED),
];

/** The same faults in `config.toml` are fatal. */
export const fatalHooks = (config: DataNode): Flaw[] => flawsOf(faultsIn(config), 'does not start');
