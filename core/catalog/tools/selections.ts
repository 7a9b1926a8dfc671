// What the tools share when they say what their arguments select.
import type { Location } from '../../model/evidence.js';
import type { Files } from '../../syntax/files.js';

/** An argument that picks something out of the repository. A tool gives none where it cannot tell. */
export interface Selection {
  kind: 'test' | 'marker' | 'package' | 'extra' | 'group' | 'subcommand' | 'file';
  /** As written. */
  name: string;
  selectsAny: boolean;
  /** Where it was looked for, as words that follow "in". */
  searched: string;
  /** The file that would define it. */
  location?: Location;
}

/** More files than this are not read for one question, which then has no answer. */
const MOST_READ = 3000;

/** Whether it holds no variable, slot or operator, so that it means just what it says. */
export const isLiteral = (name: string): boolean => /^@?\w[\w./-]*$/.test(name) && !name.includes('...');

/** Undefined when there are no such files, or when some could not be read and the others do not hold it. */
export function anyFileHolds(
  files: Files,
  paths: readonly string[],
  holds: (text: string) => boolean,
): boolean | undefined {
  if (paths.length === 0 || paths.length > MOST_READ) return undefined;
  files.prefetch(paths);
  if (paths.some((path) => holds(files.peek(path) ?? ''))) return true;
  return paths.some((path) => files.isOutOfSight(path) || files.isTooLarge(path)) ? undefined : false;
}
