import { regexTest } from '../../../syntax/regex.js';
import { type Policy, type Tools, toolFor } from '../formats/policy.js';

/** Its own name for each tool, and the one that a hook gets whose event is spelled with a capital. */
const TOOLS: Tools<[string, string]> = {
  shell: ['bash', 'Bash'],
  read: ['view', 'Read'],
  edit: ['create', 'Write'],
  inPlace: ['edit', 'Edit'],
};

/** The command-line tool takes no rules from a repository. Those that there are, are the editor's. */
export const policy: Policy = {
  picks: (matcher, name) => matcher === '*' || regexTest(`^(?:${matcher})$`, name),
  hookCall(action, event, root) {
    const [own, borrowed] = toolFor(action, TOOLS);
    const given = action.tool === 'shell' ? { command: action.command } : { path: `${root}/${action.path}` };
    if (event === 'preToolUse') return { names: [own], input: { cwd: root, toolName: own, toolArgs: given } };
    if (event !== 'PreToolUse') return undefined;
    const input = { hook_event_name: event, cwd: root, tool_name: borrowed, tool_input: given };
    return { names: [own, borrowed], input };
  },
};
