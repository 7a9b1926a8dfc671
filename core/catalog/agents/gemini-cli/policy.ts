import { regexTest } from '../../../syntax/regex.js';
import { simpleCommands } from '../../../syntax/shell/commands.js';
import { type Policy, ruleForParts, rulesOn, startsWithWords, strictest, toolFor } from '../formats/policy.js';

const TOOLS = { shell: 'run_shell_command', read: 'read_file', edit: 'write_file', inPlace: 'replace' };

export const policy: Policy = {
  ruleFor(action, rules) {
    const own = rulesOn(action.tool, rules);
    if (action.tool !== 'shell') return strictest(own.filter(({ pattern }) => pattern === undefined));
    const parts = simpleCommands(action.command).map(({ text }) => text);
    return ruleForParts(
      parts,
      own,
      (prefix, part, { decision }) => decision !== 'deny' && startsWithWords(part, prefix),
    );
  },
  picks: (matcher, name) => matcher === '*' || regexTest(matcher, name),
  refusesWith: (status, { output, errors }) => status >= 2 && output + errors !== '',
  hookCall(action, event, root) {
    if (event !== 'BeforeTool') return undefined;
    const name = toolFor(action, TOOLS);
    const given = action.tool === 'shell' ? { command: action.command } : { file_path: `${root}/${action.path}` };
    return { names: [name], input: { hook_event_name: event, cwd: root, tool_name: name, tool_input: given } };
  },
};
