import { readFileSync } from 'node:fs';
import { codeOf } from '../errors.js';
import { decode } from '../snapshot/decode.js';
import type { ReadProblem } from '../snapshot/types.js';

/** Reads a file that the user named, however it was saved. Undefined when it does not exist. */
export function readTextFile(file: string): string | ReadProblem | undefined {
  try {
    return decode(readFileSync(file));
  } catch (error) {
    return codeOf(error) === 'ENOENT' ? undefined : { problem: `It could not be read (${codeOf(error)}).` };
  }
}
