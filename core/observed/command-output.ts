// What the output of a check tells about the run. The output itself is never kept.

import { CACHE_MARKS, PLACE_MARKS } from '../catalog/tools/output.js';
export const showsCacheHit = (output: string): boolean => CACHE_MARKS.some((mark) => mark.test(output));

export const namesFileAndLine = (output: string): boolean => PLACE_MARKS.some((mark) => mark.test(output));

/** What a shell exits with when it cannot start a program. The last is that of cmd.exe. */
export const NOT_STARTED: readonly number[] = [126, 127, 9009];
