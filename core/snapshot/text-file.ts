import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { codeOf } from '../errors.js';
import { realPath } from '../system/native-paths.js';
import { decode } from './decode.js';
import { readFromDisk } from './disk.js';
import type { ReadProblem } from './types.js';

/** Reads a file that the user named, however it was saved. Undefined when it does not exist. */
export function readTextFile(file: string): string | ReadProblem | undefined {
  try {
    return decode(readFileSync(file));
  } catch (error) {
    return codeOf(error) === 'ENOENT' ? undefined : { problem: `It could not be read (${codeOf(error)}).` };
  }
}

/** The same for a file that the user did not name: it must be a regular file, within the limit of size. */
export function readPlainFile(file: string): string | ReadProblem | undefined {
  if (!existsSync(file)) return undefined;
  const real = realPath(file);
  const bytes = readFromDisk(dirname(real), basename(real));
  return 'problem' in bytes ? bytes : decode(bytes);
}
