import { wordsOf } from '../../../text.js';
import { BLOCK, type HookDialect, PERMISSION } from '../formats/hooks.js';
import type { GuardEvent } from '../types.js';

const BEFORE_TOOL: GuardEvent = {
  stage: 'tool',
  exit: 'non-zero',
  decisions: [{ key: 'permissionDecision', values: ['deny', 'ask'] }],
};
const STOP: GuardEvent = { stage: 'stop', exit: 'none', decisions: [BLOCK] };
/** Each may also start with a capital. The editor and the command-line tool differ, so both their names are here. */
const EVENTS = wordsOf(`preToolUse postToolUse userPromptSubmitted userPromptSubmit agentStop stop subagentStart
  subagentStop sessionStart sessionEnd preCompact errorOccurred`);

export const HOOKS: HookDialect = {
  guards: new Map([
    ['preToolUse', BEFORE_TOOL],
    ['PreToolUse', { ...BEFORE_TOOL, decisions: [...BEFORE_TOOL.decisions, PERMISSION] }],
    ...['agentStop', 'AgentStop', 'Stop', 'subagentStop', 'SubagentStop'].map((event) => [event, STOP] as const),
  ]),
  events: EVENTS.flatMap((event) => [event, event.charAt(0).toUpperCase() + event.slice(1)]),
};
