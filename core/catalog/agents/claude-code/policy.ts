import { joinPath } from '../../../paths.js';
import { type SimpleCommand, simpleCommands } from '../../../syntax/shell/commands.js';
import { fitsWildcard } from '../../../syntax/wildcard.js';
import { PLAIN_TOOLS, permissionRule } from '../formats/permissions.js';
import {
  type Action,
  coversPath,
  type Policy,
  picksByListOrRegex,
  ruleForParts,
  rulesOn,
  strictest,
  toolFor,
} from '../formats/policy.js';
import type { PermissionRule } from '../types.js';

/** It looks through these to the command that they start. */
const WRAPPERS = ['timeout', 'time', 'nice', 'nohup', 'stdbuf', 'command', 'builtin', 'xargs', 'env', 'sudo'];
const WRAPPER_ARGUMENT = /^(?:-|\d|\w+=)/;
/** It holds the files that these are given against its rules for reading. */
const READERS = ['cat', 'head', 'tail', 'sed', 'grep', 'sort', 'cp'];
/** And the last file that these are given, against its rules for editing. */
const WRITERS = ['cp', 'touch'];

function unwrapped(words: readonly string[]): readonly string[] {
  if (!WRAPPERS.includes(words[0] ?? '')) return words;
  const start = words.findIndex((word, index) => index > 0 && !WRAPPER_ARGUMENT.test(word) && !WRAPPERS.includes(word));
  return start === -1 ? words : words.slice(start);
}

function fitsCommand(pattern: string, command: string): boolean {
  if (pattern.endsWith(':*')) return `${command} `.startsWith(`${pattern.slice(0, -2)} `);
  // `git push *` covers a bare `git push`, but only where that is the one wildcard.
  return fitsWildcard(command, pattern) || (pattern.endsWith(' *') && command === pattern.slice(0, -2));
}

const fitsPart = (pattern: string, { text, words }: SimpleCommand) =>
  [text, words.join(' '), unwrapped(words).join(' ')].some((spelling) => fitsCommand(pattern, spelling));

function fitsPath({ pattern, decision }: PermissionRule, path: string): boolean {
  if (pattern === undefined) return true;
  if (pattern.startsWith('~')) return false;
  if (pattern.startsWith('//')) return pattern.startsWith('//**/') && coversPath(pattern.slice(2), path);
  const plain = pattern.replace(/^\.\//, '');
  // A rule that limits `name/**` holds for a folder of that name at any depth.
  return coversPath(decision === 'allow' ? plain : plain.replace(/\/\*\*$/, '/'), path);
}

function ruleForPath(tool: 'read' | 'edit', path: string, rules: readonly PermissionRule[]) {
  const unreadable = rulesOn('read', rules).filter(({ decision, pattern }) => decision === 'deny' && pattern);
  const candidates = [...rulesOn(tool, rules), ...unreadable];
  return strictest(candidates.filter((rule) => fitsPath(rule, path)));
}

/** The rules on paths that a command runs into, by what it reads and where it sends its output. */
function rulesOnFiles({ words, redirects }: SimpleCommand, rules: readonly PermissionRule[]): PermissionRule[] {
  const limits = rules.filter(({ decision, pattern }) => decision !== 'allow' && pattern !== undefined);
  const ruleFor = (tool: 'read' | 'edit', word: string) => ruleForPath(tool, joinPath('', word) ?? '', limits) ?? [];
  const [program = '', ...operands] = words.filter((word) => !word.startsWith('-'));
  return [
    ...(READERS.includes(program) ? operands : []).flatMap((word) => ruleFor('read', word)),
    ...(WRITERS.includes(program) ? operands.slice(-1) : []).flatMap((word) => ruleFor('edit', word)),
    ...redirects.flatMap(({ operator, target }) => ruleFor(operator.includes('>') ? 'edit' : 'read', target)),
  ];
}

function ruleFor(action: Action, rules: readonly PermissionRule[]): PermissionRule | undefined {
  if (action.tool !== 'shell') return ruleForPath(action.tool, action.path, rules);
  const parts = simpleCommands(action.command).filter(({ words }) => words.length > 0);
  const own = rulesOn('shell', rules).filter(({ text }) => !text.startsWith('PowerShell'));
  const onWhole = own.filter(
    ({ decision, pattern }) => decision !== 'allow' && fitsCommand(pattern ?? '*', action.command),
  );
  const onParts = ruleForParts(parts, own, fitsPart);
  return strictest([...onWhole, ...(onParts ? [onParts] : []), ...parts.flatMap((part) => rulesOnFiles(part, rules))]);
}

const TOOLS = { shell: 'Bash', read: 'Read', edit: 'Write', inPlace: 'Edit' };

export const policy: Policy = {
  ruleFor,
  picks: picksByListOrRegex,
  meets(condition, action) {
    const rule = permissionRule(PLAIN_TOOLS, 'deny', condition, { path: '', line: 1 });
    if (rule.tool !== 'shell') return action.tool === 'shell' && rule.tool !== 'any' ? false : undefined;
    return ruleFor(action, [{ ...rule, agent: '', directory: '' }]) !== undefined;
  },
  heeds: (answer) =>
    (Object(answer).hookSpecificOutput ?? { hookEventName: 'PreToolUse' }).hookEventName === 'PreToolUse',
  hookCall(action, event, root) {
    if (event !== 'PreToolUse') return undefined;
    const name = toolFor(action, TOOLS);
    const given = action.tool === 'shell' ? { command: action.command } : { file_path: `${root}/${action.path}` };
    return { names: [name], input: { hook_event_name: event, cwd: root, tool_name: name, tool_input: given } };
  },
};
