import { BLOCK, HALT, type HookDialect, PERMISSION } from '../formats/hooks.js';

export const HOOKS: HookDialect = {
  guards: new Map([
    // A hook cannot ask.
    ['PreToolUse', { stage: 'tool', exit: 'two', decisions: [{ ...PERMISSION, values: ['deny'] }, BLOCK] }],
    ['PermissionRequest', { stage: 'tool', exit: 'two', decisions: [{ key: 'behavior', values: ['deny'] }, HALT] }],
    ['UserPromptSubmit', { stage: 'prompt', exit: 'two', decisions: [BLOCK, HALT] }],
    ['Stop', { stage: 'stop', exit: 'two', decisions: [BLOCK, HALT] }],
    ['SubagentStop', { stage: 'stop', exit: 'two', decisions: [BLOCK, HALT] }],
  ]),
};
