// Whether the paths that a rule is for exist.
import { isWithin } from '../../paths.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import { watcherOf } from '../../syntax/path-filters.js';

const COMMA_OUTSIDE_BRACES = /,(?![^{}]{0,200}\})/;
/** Agents differ on brackets, groups, negations and escapes, so a glob with one is not judged. */
const PLAIN_GLOB = /^[\w@.*/{},-]{1,120}$/;
const MOST_WILDCARDS = 6;

export interface DeadScope {
  globs: readonly string[];
  /** A file that one of them would match, were it not written from the wrong folder. */
  example?: string;
}

/** What every path that a glob matches holds. Searching for it is far cheaper than matching. */
const longestLiteral = (glob: string): string =>
  glob.split(/\*+|\/|\{.*\}/).reduce((longest, piece) => (piece.length > longest.length ? piece : longest));

const globsIn = (written: DataNode): string[] =>
  written
    .strings()
    .flatMap((line) => line.split(COMMA_OUTSIDE_BRACES))
    .map((glob) => glob.trim().replace(/^\.?\//, ''))
    .filter(Boolean);

const atAnyDepth = (glob: string): string => `**/${glob}`;
const hasFolder = (glob: string): boolean => glob.slice(0, -1).includes('/');

/** Whether a rule in `directory` with these globs is for a file. */
export function scopeMatcher(directory: string, written: DataNode): (path: string) => boolean {
  const paths = globsIn(written).map((glob) => (hasFolder(glob) ? glob : atAnyDepth(glob)));
  if (paths.length === 0) return () => false;
  const matches = watcherOf({ paths, ignored: [] });
  return (path) =>
    isWithin(path, directory) && (matches(path) || (directory !== '' && matches(path.slice(directory.length + 1))));
}

/** Undefined when a glob matches a file, or may match one that is out of sight. */
export function deadScope(files: Files, directory: string, written: DataNode): DeadScope | undefined {
  const globs = globsIn(written);
  const isPlain = (glob: string) => PLAIN_GLOB.test(glob) && glob.split(/\*+/).length <= MOST_WILDCARDS;
  if (globs.length === 0 || !globs.every(isPlain)) return undefined;

  const pieces = globs.map(longestLiteral);
  const paths = files.under(directory).filter((path) => pieces.some((piece) => path.includes(piece)));
  if (paths.some(scopeMatcher(directory, written))) return undefined;

  const samples = globs.map((glob) => glob.replaceAll(/\*+|\{[^{}]*\}/g, 'x'));
  if (samples.some((path) => files.isIgnored(path) || files.isOutOfSight(path))) return undefined;
  const matchesDeeper = watcherOf({ paths: globs.map(atAnyDepth), ignored: [] });
  return { globs, example: paths.find((path) => files.isOwn(path) && matchesDeeper(path)) };
}
