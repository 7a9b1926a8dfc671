import { hookLine, type Writer } from '../formats/additions.js';
import { SETTINGS } from './settings.js';

const SCRIPT = '.gemini/hooks/guards.sh';
const FIELDS = { read: 'read_file', edit: '(write_file|replace)', decision: 'decision', reason: 'reason', ask: 'ask' };
const HOOK = {
  matcher: 'run_shell_command|read_file|write_file|replace',
  hooks: [{ type: 'command', command: `sh $GEMINI_PROJECT_DIR/${SCRIPT}` }],
};

export const writer: Writer = {
  guard: (limit) => [hookLine(SCRIPT, FIELDS, limit), { path: SETTINGS, keys: ['hooks', 'BeforeTool'], item: HOOK }],
  pointer: (path, files) =>
    [...(files.json(SETTINGS).get('context', 'fileName').exists ? [] : ['GEMINI.md']), path].map((item) => ({
      path: SETTINGS,
      keys: ['context', 'fileName'],
      item,
    })),
  thenDo: 'Gemini CLI runs the hook only in a trusted folder, and needs `sh` and `grep` for it.',
};
