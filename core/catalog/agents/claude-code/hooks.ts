import { BLOCK, HALT, type HookDialect, PERMISSION } from '../formats/hooks.js';

const FILE_TOOLS = ['Read', 'Edit', 'MultiEdit', 'Write', 'NotebookEdit', 'Glob', 'Grep'];
const OTHER_TOOLS = ['Bash', 'PowerShell', 'WebFetch', 'WebSearch', 'Task', 'Agent', 'Skill', 'TodoWrite'];

export const HOOKS: HookDialect = {
  guards: new Map([
    ['PreToolUse', { stage: 'tool', exit: 'two', decisions: [PERMISSION, BLOCK, HALT] }],
    ['PermissionRequest', { stage: 'tool', exit: 'two', decisions: [{ key: 'behavior', values: ['deny'] }, HALT] }],
    ['UserPromptSubmit', { stage: 'prompt', exit: 'two', decisions: [BLOCK, HALT] }],
    ['Stop', { stage: 'stop', exit: 'two', decisions: [BLOCK, HALT] }],
    ['SubagentStop', { stage: 'stop', exit: 'two', decisions: [BLOCK, HALT] }],
  ]),
  matching: {
    events: ['PreToolUse', 'PermissionRequest', 'PostToolUse', 'PostToolUseFailure'],
    tools: [...FILE_TOOLS, ...OTHER_TOOLS],
  },
};
