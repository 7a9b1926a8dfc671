import { regexTest } from '../../../syntax/regex.js';
import { simpleCommands } from '../../../syntax/shell/commands.js';
import { type Action, type Policy, rulesOn, startsWithWords, strictest, toolFor } from '../formats/policy.js';
import type { PermissionRule } from '../types.js';

const SHELLS = ['sh', 'bash', 'zsh'];
const TOOLS = { shell: 'run_shell_command', read: 'read_file', edit: 'write_file', inPlace: 'replace' };

/** It looks inside `sh -c`, but not past a variable or another wrapper. */
function partsOf(command: string): string[] {
  return simpleCommands(command).flatMap(({ text, words: [program = '', flag, script] }) =>
    SHELLS.includes(program) && flag === '-c' && script ? partsOf(script) : [text],
  );
}

function highestFor(input: Record<string, string>, rules: readonly PermissionRule[]): PermissionRule | undefined {
  const fitting = rules.filter(({ pattern, expression }) => {
    if (expression !== undefined) return regexTest(expression, JSON.stringify(input));
    return pattern === undefined || startsWithWords(input.command ?? '', pattern);
  });
  const highest = Math.max(...fitting.map(({ priority = 0 }) => priority));
  return strictest(fitting.filter(({ priority = 0 }) => priority === highest));
}

function ruleFor(action: Action, rules: readonly PermissionRule[]): PermissionRule | undefined {
  const own = rulesOn(action.tool, rules);
  if (action.tool !== 'shell') {
    const named = own.filter(({ tool, text }) => tool === 'any' || text.startsWith(toolFor(action, TOOLS)));
    return highestFor({ file_path: `/${action.path}` }, named);
  }
  const found = partsOf(action.command).map((command) => highestFor({ command }, own));
  const rule = strictest(found.flatMap((each) => each ?? []));
  return rule?.decision === 'allow' && found.includes(undefined) ? undefined : rule;
}

export const policy: Policy = {
  ruleFor,
  picks: (matcher, name) => matcher === '*' || regexTest(matcher, name),
  refusesWith: (status, { output, errors }) => status >= 2 && output + errors !== '',
  hookCall(action, event, root) {
    if (event !== 'BeforeTool') return undefined;
    const name = toolFor(action, TOOLS);
    const given = action.tool === 'shell' ? { command: action.command } : { file_path: `${root}/${action.path}` };
    return { names: [name], input: { hook_event_name: event, cwd: root, tool_name: name, tool_input: given } };
  },
};
