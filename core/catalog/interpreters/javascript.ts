import { findSubprocesses } from '../../syntax/subprocesses.js';
import { wordsOf } from '../../text.js';
import { parseScriptCall, scriptIn } from './script-call.js';
import type { Interpreter } from './types.js';

const STARTERS = wordsOf('exec execSync execFile execFileSync spawn spawnSync execa execaSync execaCommand run sh');
const OWN_PROGRAM = new Map([['process.execPath', 'node']]);

export const javascript: Interpreter = {
  id: 'javascript',
  programs: wordsOf('node tsx ts-node bun deno zx jiti esno vite-node babel-node'),
  compiledScript: /\.[cm]?js$/,
  extensions: wordsOf('.js .mjs .cjs .ts .mts .cts'),
  interpret({ argv, directory }, around) {
    const parsed = parseScriptCall(argv);
    if (argv[0] === 'node' && parsed.has('--run')) return { argv: ['npm', 'run', ...parsed.operands] };
    return scriptIn(parsed, directory, around);
  },
  subprocesses: (text) => findSubprocesses(text, STARTERS, OWN_PROGRAM),
};
