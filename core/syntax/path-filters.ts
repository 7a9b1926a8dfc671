import picomatch from 'picomatch';

export interface PathFilter {
  paths: readonly string[];
  ignored: readonly string[];
}

const LONGEST_GLOB = 500;
/** Matching time grows with each wildcard, and no real filter has this many. */
const MOST_WILDCARDS = 8;

/** Tests files against the path filters of CI systems and agents. A folder stands for all that it holds. */
function matcherOf(patterns: readonly string[]): (path: string) => boolean {
  const globs = patterns
    .filter((pattern) => pattern.length < LONGEST_GLOB && pattern.split(/\*+/).length <= MOST_WILDCARDS)
    .map((pattern) => pattern.replace(/^\.?\//, '').replace(/\/$/, ''))
    // In a filter, `**.go` reaches into folders.
    .map((pattern) => pattern.replace(/(^|\/)\*\*(?=[^/*])/g, '$1**/*'))
    .filter((glob) => glob !== '')
    .flatMap((glob) => (glob.endsWith('*') ? [glob] : [glob, `${glob}/**`]));
  return globs.length === 0 ? () => false : picomatch(globs, { dot: true, noextglob: true });
}

/** Whether a change to a file starts what the route picks. */
export function watcherOf({ paths, ignored }: PathFilter): (path: string) => boolean {
  const isNegated = (pattern: string) => pattern.startsWith('!');
  const wanted = paths.filter((pattern) => !isNegated(pattern));
  const starts = matcherOf(wanted);
  const skips = matcherOf([
    ...ignored.filter((it) => !isNegated(it)),
    ...paths.filter(isNegated).map((it) => it.slice(1)),
  ]);
  return (path) => (wanted.length === 0 || starts(path)) && !skips(path);
}
