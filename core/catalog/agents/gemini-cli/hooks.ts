import { wordsOf } from '../../../text.js';
import { HALT, type HookDialect } from '../formats/hooks.js';

const DECISION = { key: 'decision', values: ['deny', 'block'] };
const REFUSAL = { exit: 'from-two', decisions: [DECISION, HALT] } as const;
const MAY_ASK = { ...DECISION, values: [...DECISION.values, 'ask'] };

export const HOOKS: HookDialect = {
  guards: new Map([
    ['BeforeTool', { stage: 'tool', ...REFUSAL, decisions: [MAY_ASK, HALT] }],
    ['BeforeAgent', { stage: 'prompt', ...REFUSAL }],
    ['BeforeModel', { stage: 'prompt', ...REFUSAL }],
    ['AfterAgent', { stage: 'stop', ...REFUSAL }],
  ]),
  matching: {
    events: ['BeforeTool', 'AfterTool'],
    tools: ['run_shell_command', 'read_file', 'write_file', 'replace'],
    mistaken: ['ShellTool', 'Edit', 'MultiEdit', 'Write', 'Read'],
  },
  events: wordsOf(`BeforeTool AfterTool BeforeAgent AfterAgent BeforeModel AfterModel BeforeToolSelection SessionStart
    SessionEnd PreCompress Notification`),
  needsList: true,
  needsType: true,
  idleTypes: ['prompt', 'agent', 'http'],
  timeoutInMilliseconds: true,
  alwaysWaits: true,
};
