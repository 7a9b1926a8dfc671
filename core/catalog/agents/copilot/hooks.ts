import { BLOCK, type HookDialect } from '../formats/hooks.js';
import type { GuardEvent } from '../types.js';

const BEFORE_TOOL: GuardEvent = {
  stage: 'tool',
  exit: 'non-zero',
  decisions: [{ key: 'permissionDecision', values: ['deny', 'ask'] }],
};
const STOP: GuardEvent = { stage: 'stop', exit: 'none', decisions: [BLOCK] };

export const HOOKS: HookDialect = {
  guards: new Map([
    ['preToolUse', BEFORE_TOOL],
    ['PreToolUse', BEFORE_TOOL],
    ...['agentStop', 'AgentStop', 'Stop', 'subagentStop', 'SubagentStop'].map((event) => [event, STOP] as const),
  ]),
};
