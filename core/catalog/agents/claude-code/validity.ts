// Claude Code checks a settings file as a whole. One of these faults makes it drop all of it, deny rules included.
import { isRecord } from '../../../collections.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import { excerpt } from '../../../text.js';
import type { Flaw } from '../flaws.js';
import { handlerFlaw } from '../formats/hook-flaws.js';
import { looseJsonFlaws } from '../formats/strict-json.js';
import { HOOKS } from './hooks.js';

const SHAPES = {
  'a list': Array.isArray,
  'an object': isRecord,
  'true or false': (value: unknown) => typeof value === 'boolean',
  'a number': (value: unknown) => typeof value === 'number',
  text: (value: unknown) => typeof value === 'string',
};
type Shape = keyof typeof SHAPES;

const KEYS: Partial<Record<Shape, readonly string[]>> = {
  'a list': ['permissions.allow', 'permissions.ask', 'permissions.deny', 'enabledMcpjsonServers'],
  'an object': ['permissions', 'hooks', 'env', 'enabledPlugins', 'sandbox', 'statusLine'],
  'true or false': ['includeCoAuthoredBy', 'enableAllProjectMcpServers'],
};
/** A mode that is in neither list may be a newer one. */
const MODES = ['default', 'acceptEdits', 'plan', 'dontAsk', 'bypassPermissions'];
const INVENTED_MODES = ['yolo', 'ask', 'allow', 'deny'];
const INVENTED_TYPES = ['shell', 'bash', 'script'];
/** At other events, it skips a malformed entry and keeps the rest. */
const CHECKED_EVENTS = ['PreToolUse', 'PermissionRequest'];

function voiding({ location }: DataNode, kind: string, cause: string, repair: string): Flaw {
  return { subject: 'file', kind, location, effect: `ignores this whole file, because ${cause}.`, repair };
}

function unless(shape: Shape, node: DataNode, name: string): Flaw[] {
  if (!node.exists || node.value === null || SHAPES[shape](node.value)) return [];
  return [voiding(node, `shape ${name}`, `${name} is not ${shape}`, `Write ${name} as ${shape}.`)];
}

function modeFlaws(node: DataNode): Flaw[] {
  const mode = node.string() ?? '';
  const meant = MODES.find((known) => known.toLowerCase() === mode.toLowerCase());
  if (meant === mode || (!meant && !INVENTED_MODES.includes(mode))) return [];
  return [voiding(node, 'mode', `it has no mode \`${mode}\``, `Set \`defaultMode\` to \`${meant ?? 'default'}\`.`)];
}

function handlerFlaws(event: string, entry: DataNode, handler: DataNode): Flaw[] {
  if (!isRecord(handler.value)) return unless('an object', handler, `a ${event} handler`);
  const flaw = handlerFlaw(entry, handler, HOOKS);
  if (flaw) {
    const cause = flaw.kind === 'no-list' ? 'entry has no `hooks` list' : 'handler has no `type`';
    return [{ ...voiding(handler, flaw.kind, `a ${event} ${cause}`, flaw.repair), fix: flaw.fix }];
  }
  const type = handler.get('type').string() ?? '';
  if (!INVENTED_TYPES.includes(type)) return unless('a number', handler.get('timeout'), `a ${event} \`timeout\``);
  return [voiding(handler, 'type', `no handler has the type \`${excerpt(type)}\``, 'Set `type` to `command`.')];
}

function eventFlaws(event: string, entries: DataNode): Flaw[] {
  if (!Array.isArray(entries.value)) return unless('a list', entries, `\`hooks.${event}\``);
  return entries.items().flatMap((entry) => {
    const handlers = entry.get('hooks').exists ? entry.get('hooks').items() : [entry];
    return [
      ...unless('text', entry.get('matcher'), `a ${event} \`matcher\``),
      ...handlers.flatMap((handler) => handlerFlaws(event, entry, handler)),
    ];
  });
}

export function voidingFlaws(files: Files, settings: DataNode): Flaw[] {
  const ofKeys = Object.entries(KEYS).flatMap(([shape, keys]) =>
    keys.flatMap((key) => unless(shape as Shape, settings.get(...key.split('.')), `\`${key}\``)),
  );
  return [
    ...looseJsonFlaws(files, settings),
    ...ofKeys,
    ...modeFlaws(settings.get('permissions', 'defaultMode')),
    ...CHECKED_EVENTS.flatMap((event) => eventFlaws(event, settings.get('hooks', event))),
  ];
}
