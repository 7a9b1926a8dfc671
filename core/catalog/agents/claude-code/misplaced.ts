// Set-up that people write for Claude Code in places where it does not look.
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import type { Flaw } from '../flaws.js';
import { isFilled, isTrue, jsonIn } from '../formats/settings.js';
import { HOOKS } from './hooks.js';

const under = (key: string) => `Move it to \`${key}\` in the same file.`;

const KEYS: readonly [key: string, subject: Flaw['subject'], repair: string][] = [
  ['deny', 'setting', under('permissions.deny')],
  ['disallowedTools', 'setting', under('permissions.deny')],
  ['allow', 'setting', under('permissions.allow')],
  ['allowedTools', 'setting', under('permissions.allow')],
  ['defaultMode', 'setting', under('permissions.defaultMode')],
  ['plugins', 'setting', 'Remove it, or switch a plugin on under `enabledPlugins`.'],
  ['mcpServers', 'server', 'Move the servers to `.mcp.json`.'],
  ...[...HOOKS.guards.keys(), 'PostToolUse'].map((event): [string, 'hook', string] => [
    event,
    'hook',
    under(`hooks.${event}`),
  ]),
];

const holdsAny = (node: DataNode): boolean => isFilled(node) || node.items().some((item) => item.keys().length > 0);

export function misplacedKeys(settings: DataNode, servers: DataNode): Flaw[] {
  return KEYS.flatMap(([key, subject, repair]): Flaw[] => {
    const node = settings.get(key);
    const isCopy = subject === 'server' && node.keys().every((name) => servers.get(name).exists);
    if (!holdsAny(node) || isCopy) return [];
    const effect = `does not read \`${key}\` at the top of a settings file.`;
    return [{ subject, kind: `misplaced ${key}`, location: node.location, effect, repair }];
  });
}

/** A flag or a plugin's manifest can still name such a file, so these are notes. */
export function misplacedFiles(files: Files, directory: string, servers: DataNode): Flaw[] {
  const hooks = jsonIn(files, directory, '.claude/hooks.json').get('hooks');
  const others = jsonIn(files, directory, '.claude/mcp.json').get('mcpServers');
  const unread = (subject: Flaw['subject'], { location }: DataNode, repair: string): Flaw => {
    return { subject, kind: 'unread-file', location, effect: 'does not look for this file.', repair, suspected: true };
  };
  return [
    ...(holdsAny(hooks) ? [unread('hook', hooks, 'Move `hooks` to `.claude/settings.json`.')] : []),
    ...(others.keys().some((name) => !servers.get(name).exists)
      ? [unread('server', others, 'Move the servers to `.mcp.json`.')]
      : []),
  ];
}

function foreignKey(frontMatter: DataNode, key: string, outcome: string, repair: string): Flaw {
  const { location } = frontMatter.get(key);
  return {
    subject: 'setting',
    kind: `foreign ${key}`,
    location,
    effect: `ignores \`${key}\` here, ${outcome}.`,
    repair,
  };
}

export function ruleFlaws(rule: DataNode): Flaw[] {
  if (rule.get('paths').exists || isTrue(rule.get('alwaysApply'))) return [];
  const isNarrow = (key: string) =>
    rule
      .get(key)
      .strings()
      .some((glob) => /\w/.test(glob));
  return ['globs', 'applyTo']
    .filter(isNarrow)
    .map((key) => foreignKey(rule, key, 'so it loads this rule for every task', `Rename \`${key}\` to \`paths\`.`));
}

export function subagentFlaws(subagent: DataNode): Flaw[] {
  if (subagent.get('tools').exists || subagent.get('disallowedTools').exists) return [];
  const repair = 'List what the subagent may use under `tools`, or what it may not under `disallowedTools`.';
  return ['allowed-tools', 'permission']
    .filter((key) => holdsAny(subagent.get(key)))
    .map((key) => foreignKey(subagent, key, 'so this subagent has every tool', repair));
}
