// Ways to write a hook so that its agent never runs it.
import type { DataNode } from '../../../syntax/data/data-node.js';
import { excerpt } from '../../../text.js';
import { type Flaw, replacing } from '../flaws.js';

/** What an agent asks of a hook's entry. Give only what was seen or is documented: the rest is not reported. */
export interface HookShape {
  /** Its events. A name that is not here may be newer, so only a slip or another agent's name is reported. */
  events?: readonly string[];
  /** A handler must stand in the `hooks` list of an entry. */
  needsList?: boolean;
  /** A handler must give its `type`. */
  needsType?: boolean;
  /** Types of handler that it accepts and never runs. */
  idleTypes?: readonly string[];
  /** `timeout` is in milliseconds, where most agents take seconds. */
  timeoutInMilliseconds?: boolean;
  /** A flaw that only this agent has. */
  ownFlaw?(handler: DataNode): Flaw | undefined;
}

/** What the agents call the same moment. */
const SAME_EVENTS = [
  ['PreToolUse', 'BeforeTool', 'beforeShellExecution', 'beforeToolUse'],
  ['PostToolUse', 'AfterTool', 'afterShellExecution', 'afterFileEdit', 'afterToolUse'],
  ['UserPromptSubmit', 'userPromptSubmitted', 'BeforeAgent', 'beforeSubmitPrompt'],
  ['Stop', 'agentStop', 'AfterAgent'],
  ['PreCompact', 'PreCompress'],
];
/** Moments of git and of editors, at which no agent has an event. */
const INVENTED_EVENT = /^(?:pre|post|before|after|on)(?:file)?(?:commit|push|edit|write|save)$/;
/** No interpreter starts reliably in this many milliseconds, and it is a usual number of seconds. */
const TOO_SHORT = 60;

const plain = (name: string): string => name.replaceAll(/[-_]/g, '').toLowerCase();

export function eventFlaw(event: string, entries: DataNode, { events }: HookShape): Flaw | undefined {
  if (!events || events.includes(event)) return undefined;
  const same = SAME_EVENTS.map((names) => names.map(plain)).find((names) => names.includes(plain(event))) ?? [];
  const meant = events.find((own) => plain(own) === plain(event)) ?? events.find((own) => same.includes(plain(own)));
  if (!meant && !INVENTED_EVENT.test(plain(event))) return undefined;
  return {
    subject: 'hook',
    kind: 'event',
    location: entries.location,
    effect: `has no event \`${excerpt(event)}\`, so these hooks never run.`,
    repair: meant ? `Name the event \`${meant}\`.` : 'Move the hooks to an event that exists, or to a git hook.',
  };
}

export function handlerFlaw(entry: DataNode, handler: DataNode, shape: HookShape): Flaw | undefined {
  const at = { subject: 'hook', location: handler.location } as const;
  if (shape.needsList && !entry.get('hooks').exists) {
    const effect = 'never runs a handler that does not stand in the `hooks` list of its entry.';
    const repair = 'Write the entry as `{ "matcher": …, "hooks": [{ "type": "command", "command": … }] }`.';
    return { ...at, kind: 'no-list', effect, repair, fix: wrappedInList(entry) };
  }
  const type = handler.get('type').string();
  if (shape.needsType && type === undefined) {
    const repair = 'Add `"type": "command"` to the handler.';
    return { ...at, kind: 'no-type', effect: 'never runs a handler that has no `type`.', repair };
  }
  if (type !== undefined && shape.idleTypes?.includes(type)) {
    const repair = 'Use a handler of type `command`.';
    return { ...at, kind: 'idle-type', effect: `never runs a handler of type \`${type}\`.`, repair };
  }
  return shape.timeoutInMilliseconds ? timeoutFlaw(handler.get('timeout')) : shape.ownFlaw?.(handler);
}

function timeoutFlaw({ value, location }: DataNode): Flaw | undefined {
  if (typeof value !== 'number' || value <= 0 || value > TOO_SHORT) return undefined;
  return {
    subject: 'hook',
    kind: 'timeout',
    location,
    effect: `reads \`timeout\` in milliseconds, so it ends this hook after ${value} ms and goes ahead.`,
    repair: `Set \`timeout\` to ${value * 1000}.`,
  };
}

/** The entry with its handler moved into a list, laid out as it was. */
function wrappedInList(entry: DataNode): Flaw['fix'] {
  const { source } = entry;
  if (!source || typeof entry.get('command').value !== 'string') return undefined;
  const { matcher, ...handler } = entry.value as Record<string, unknown>;
  const isKnown = (key: string) => ['type', 'command', 'timeout', 'statusMessage', 'async'].includes(key);
  if (!Object.keys(handler).every(isKnown)) return undefined;

  const lines = source.split('\n');
  const indentOf = (line = '') => /^\s*/.exec(line)?.[0] ?? '';
  const margin = lines.length > 1 ? indentOf(lines.at(-1)) : '';
  const step = indentOf(lines[1]).slice(margin.length);
  const written = JSON.stringify({ matcher, hooks: [{ type: 'command', ...handler }] }, null, step);
  return replacing(entry.location, source, written.replaceAll('\n', `\n${margin}`));
}
