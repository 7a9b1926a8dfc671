import { HALT, type HookDialect } from '../formats/hooks.js';

const REFUSAL = { exit: 'two', decisions: [{ key: 'decision', values: ['deny', 'block'] }, HALT] } as const;

export const HOOKS: HookDialect = {
  guards: new Map([
    ['BeforeTool', { stage: 'tool', ...REFUSAL }],
    ['BeforeAgent', { stage: 'prompt', ...REFUSAL }],
    ['BeforeModel', { stage: 'prompt', ...REFUSAL }],
    ['AfterAgent', { stage: 'stop', ...REFUSAL }],
  ]),
  matching: { events: ['BeforeTool', 'AfterTool'], tools: ['run_shell_command', 'read_file', 'write_file', 'replace'] },
};
