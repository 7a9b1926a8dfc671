import { wordsOf } from '../../../text.js';
import { BLOCK, HALT, type HookDialect, PERMISSION } from '../formats/hooks.js';

export const TOOLS = wordsOf(`Read Edit MultiEdit Write NotebookEdit Glob Grep Bash PowerShell WebFetch WebSearch Task
  Agent Skill TodoWrite`);

const NAMES_ITS_EVENT = { beside: 'hookEventName' };
const DENIAL = { key: 'behavior', values: ['deny'], ...NAMES_ITS_EVENT };

export const HOOKS: HookDialect = {
  guards: new Map([
    ['PreToolUse', { stage: 'tool', exit: 'two', decisions: [{ ...PERMISSION, ...NAMES_ITS_EVENT }, BLOCK, HALT] }],
    ['PermissionRequest', { stage: 'tool', exit: 'none', decisions: [DENIAL, HALT] }],
    ['UserPromptSubmit', { stage: 'prompt', exit: 'two', decisions: [BLOCK, HALT] }],
    ['Stop', { stage: 'stop', exit: 'two', decisions: [BLOCK, HALT] }],
    ['SubagentStop', { stage: 'stop', exit: 'two', decisions: [BLOCK, HALT] }],
  ]),
  matching: { events: ['PreToolUse', 'PermissionRequest', 'PostToolUse', 'PostToolUseFailure'], tools: TOOLS },
  events: wordsOf(`PreToolUse PermissionRequest PostToolUse PostToolUseFailure UserPromptSubmit Stop SubagentStart
    SubagentStop SessionStart SessionEnd PreCompact Notification`),
  needsList: true,
  needsType: true,
};
