import { simpleCommands } from '../../../syntax/shell/commands.js';
import { quoteWords } from '../../../syntax/shell/source.js';
import { type Policy, picksByListOrRegex, ruleForParts, rulesOn, startsWithWords } from '../formats/policy.js';

/** It splits a script only when that is plain words between `&&`, `||`, `;` and `|`. */
function partsOf(command: string): string[] {
  const commands = simpleCommands(command);
  const unquoted = command.replace(/'[^']*'|"[^"$`]*"/g, '');
  const isPlain =
    !/[$`()<>*?{}]/.test(unquoted) &&
    commands.every(
      ({ assignments, conditions }) =>
        assignments.length === 0 && conditions.every(({ kind }) => kind === 'and' || kind === 'or'),
    );
  return isPlain ? commands.map(({ words }) => words.join(' ')) : [`bash -lc ${command}`];
}

export const policy: Policy = {
  ruleFor: (action, rules) =>
    action.tool === 'shell'
      ? ruleForParts(partsOf(action.command), rulesOn('shell', rules), (prefix, part) => startsWithWords(part, prefix))
      : undefined,
  picks: picksByListOrRegex,
  asCommand: (action) => (action.tool === 'read' ? quoteWords(['cat', action.path]) : undefined),
  refusesWith: (status, { errors }) => status === 2 && errors !== '',
  heeds(answer, status) {
    const { reason, hookSpecificOutput: specific } = Object(answer);
    return status === 0 && Boolean(specific ? specific.hookEventName && specific.permissionDecisionReason : reason);
  },
  hookCall(action, event, root) {
    if (event !== 'PreToolUse') return undefined;
    const [names, command] =
      action.tool === 'shell'
        ? [['Bash'], action.command]
        : [['apply_patch', 'Edit', 'Write'], `*** Begin Patch\n*** Update File: ${action.path}\n*** End Patch`];
    return { names, input: { hook_event_name: event, cwd: root, tool_name: names[0], tool_input: { command } } };
  },
};
