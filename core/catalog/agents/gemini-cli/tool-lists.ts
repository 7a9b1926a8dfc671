// The lists under `tools` in the settings. Each becomes rules of a fixed priority.
import type { DataNode } from '../../../syntax/data/data-node.js';
import { excerpt } from '../../../text.js';
import type { Flaw } from '../flaws.js';
import type { PermissionRule, Unowned } from '../types.js';

type Rule = Unowned<PermissionRule>;

export const SHELL = 'run_shell_command';
export const POLICY_ADVICE =
  'Deny commands by `commandPrefix` in .gemini/policies/project.toml, and set `policyPaths` in ' +
  '.gemini/settings.json to `["~/.gemini/policies", ".gemini/policies"]`.';

const KINDS = new Map<string, Rule['tool']>([
  ['*', 'any'],
  [SHELL, 'shell'],
  ['ShellTool', 'shell'],
  ['write_file', 'edit'],
  ['replace', 'edit'],
  ['read_file', 'read'],
]);
const WITH_ARGUMENT = /^([\w-]+)\((.*)\)$/s;
const FOREIGN_SHELL = /^(?:shell|bash)$/i;

export const kindOf = (name: string): Rule['tool'] => KINDS.get(name) ?? 'other';

function entriesOf(list: DataNode) {
  return list.items().flatMap((item) => {
    const text = item.string();
    if (!text) return [];
    const [, name = text, argument] = WITH_ARGUMENT.exec(text) ?? [];
    return [{ name, argument, rule: { text, tool: kindOf(name), location: item.location } }];
  });
}

/** Its entries are compared whole with the name of a tool. */
function readLimits(tools: DataNode, key: string, decision: Rule['decision'], priority: number): Rule[] {
  return entriesOf(tools.get(key)).map(({ name, argument, rule }) => {
    const isDead = argument !== undefined || FOREIGN_SHELL.test(name);
    const flaw: Flaw = {
      subject: 'permission',
      kind: key,
      location: rule.location,
      effect: `compares \`tools.${key}\` with whole names of tools, so \`${excerpt(rule.text)}\` stops nothing.`,
      repair: argument === undefined ? `Name the tool \`${SHELL}\`.` : POLICY_ADVICE,
    };
    return { ...rule, decision, priority, flaw: isDead ? flaw : undefined };
  });
}

function readAllowed(list: DataNode, priority: number): Rule[] {
  return entriesOf(list).map(({ argument, rule }) => {
    const pattern = rule.tool === 'shell' ? argument || undefined : undefined;
    const flaw: Flaw = {
      subject: 'permission',
      kind: 'wildcard',
      location: rule.location,
      effect: `takes the \`*\` in \`${excerpt(rule.text)}\` for a plain character, so the entry allows no command.`,
      repair: 'End the command before the `*`: an entry matches by prefix.',
    };
    return { ...rule, decision: 'allow', pattern, priority, flaw: pattern?.endsWith('*') ? flaw : undefined };
  });
}

/** What a list leaves out is denied, just below the list's own priority. */
function theRest(list: DataNode, tool: Rule['tool'], text: string, priority: number): Rule {
  return { decision: 'deny', tool, text, pattern: text, expression: '', priority, location: list.location };
}

export function readToolLists(tools: DataNode): Rule[] {
  const allowed = readAllowed(tools.get('allowed'), 300);
  const narrowsShell = allowed.some(({ pattern }) => pattern !== undefined);
  const core = tools.get('core');
  return [
    ...readLimits(tools, 'exclude', 'deny', 400),
    ...readLimits(tools, 'confirmationRequired', 'ask', 350),
    ...allowed,
    ...(narrowsShell ? [theRest(tools.get('allowed'), 'shell', 'any command outside tools.allowed', 290)] : []),
    ...readAllowed(core, 250),
    ...(Array.isArray(core.value) ? [theRest(core, 'any', 'anything outside tools.core', 240)] : []),
  ];
}
