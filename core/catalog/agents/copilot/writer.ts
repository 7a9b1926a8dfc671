import { hookLine, type Writer } from '../formats/additions.js';

const SCRIPT = '.github/hooks/guards.sh';
const FIELDS = {
  ...{ read: 'view', edit: '(create|edit)' },
  ...{ decision: 'permissionDecision', reason: 'permissionDecisionReason', ask: 'ask' },
};
const HOOK = {
  path: '.github/hooks/guards.json',
  blank: '{\n  "version": 1\n}\n',
  keys: ['hooks', 'preToolUse'],
  item: { type: 'command', bash: `sh ${SCRIPT}`, cwd: '.' },
};

export const writer: Writer = {
  guard: (limit) => [hookLine(SCRIPT, FIELDS, limit), HOOK],
  thenDo: 'GitHub Copilot runs the hook only in a trusted folder, and not on Windows.',
};
