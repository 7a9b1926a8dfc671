import { baseName, ecosystemsOf } from '../../../core/unstable.js';
import type { Reading } from './reading.js';
import type { Statement } from './statements.js';

const PLAIN_PATH = /^\w[\w./-]*$/;

function isAbsentPath({ files, whole }: Reading, code: string): boolean {
  if (!PLAIN_PATH.test(code)) return false;
  const path = code.replace(/\/$/, '');
  const isInFolder = path.includes('/') && files.isDirectory(path.slice(0, path.indexOf('/')));
  const isPath = isInFolder || path !== code || ecosystemsOf(whole.knowledge).isProgram(path);
  return isPath && !files.isIgnored(path) && !files.isOutOfSight(path) && !files.hasName(baseName(path));
}

/** All that the statement names is missing: files that it says not to edit, or commands. It protects nothing here. */
export function speaksOfNothing(reading: Reading, { codes, commands, paths, says }: Statement): boolean {
  if (codes.length === 0 || commands.length > 0 || paths().length > 0) return false;
  // A file that must not be created or committed is rightly absent.
  const takesThemToExist = (['no-edit', 'generated', 'touch'] as const).some(says);
  return codes.every((code) => (takesThemToExist && isAbsentPath(reading, code)) || reading.isDeadCommand(code));
}
