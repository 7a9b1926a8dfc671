import { once } from '../collections.js';
import { type Git, GitError } from './git.js';
import { listIndex } from './listing.js';
import type { Entry } from './types.js';

const FIRST_BATCH = 16;
const GROWTH = 4;

/**
 * Guesses which objects will be asked of git next. Each answer is several times as long as the one before, so git is
 * started a few times for a whole repository, and a scan that needs one object reads few more.
 */
export function createReadAhead(git: Git, entries: ReadonlyMap<string, Entry>): (path: string) => string[] {
  const queues = once(() => {
    const index = indexOf(git);
    const paths = [...entries].flatMap(([path, { kind }]) => (kind === 'submodule' ? [] : path));
    // Rules read far more near the root than deep down.
    const byDepth = paths.map((path) => ({ path, depth: path.split('/').length })).sort((a, b) => a.depth - b.depth);
    const isAsIndexed = (path: string) => index.get(path)?.objectId === entries.get(path)?.objectId;
    const queueOf = (asIndexed: boolean) => ({
      paths: byDepth.flatMap(({ path }) => (isAsIndexed(path) === asIndexed ? path : [])),
      size: FIRST_BATCH,
    });
    // What differs from the index is seldom on disk. The rest is, unless it was edited or its line ends were converted.
    return { isAsIndexed, same: queueOf(true), different: queueOf(false) };
  });

  let calls = 0;
  return (path) => {
    if (++calls === 1) return [];
    const { isAsIndexed, same, different } = queues();
    const queue = isAsIndexed(path) ? same : different;
    queue.size *= GROWTH;
    return queue.paths.splice(0, queue.size);
  };
}

function indexOf(git: Git): ReadonlyMap<string, Entry> {
  try {
    return listIndex(git);
  } catch (error) {
    if (error instanceof GitError) return new Map();
    throw error;
  }
}
