import { posix } from 'node:path';

/** Stands for the absolute path of the repository while shell text is read. */
export const ROOT = '/@repository@';

export const absolute = (path: string): string => (path ? `${ROOT}/${path}` : ROOT);

/** Spells the absolute paths in a word from `directory`. */
export function relativeTo(directory: string, word: string): string {
  if (!word.includes(ROOT)) return word;
  const up = posix.relative(absolute(directory), ROOT) || '.';
  if (!word.startsWith(ROOT)) return word.replaceAll(ROOT, up);
  const path = posix.relative(absolute(directory), word) || '.';
  return (path.startsWith('.') ? path : `./${path}`).replaceAll(ROOT, up);
}

/** What cannot be expanded keeps its `$`. */
export const isUnknown = (word: string): boolean => word.includes('$');
