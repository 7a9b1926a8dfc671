import { once } from '../../collections.js';
import { baseName, extensionOf } from '../../paths.js';
import type { Git } from '../../snapshot/git.js';
import type { Files } from '../../syntax/files.js';

/** New files whose text is compared with that of a missing one. */
const MOST_COMPARED = 400;

const plain = (text: string): string => text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');

/** What the files have lost and gained since the last commit, whether or not git has been told. */
export function readUncommitted(git: Git, revision: string, files: Files) {
  const committed = once(() => new Set(git.fields(['ls-tree', '-r', '-z', '--name-only', revision])));
  const removed = once(() => {
    const present = new Set([...files.all, ...files.submodules]);
    return [...committed()].filter((path) => !present.has(path) && !files.isOutOfSight(path));
  });
  const added = once(() => files.all.filter((path) => !committed().has(path)));

  /** The one new file that has its text, as after a plain `mv`. */
  function movedTo(path: string): string | undefined {
    const candidates = added().filter((other) => extensionOf(other) === extensionOf(path));
    if (candidates.length === 0) return undefined;
    const text = plain(git.text(['cat-file', 'blob', `${revision}:${path}`]) ?? '');
    const copies = candidates.slice(0, MOST_COMPARED).filter((other) => files.peek(other) === text);
    const isNamesake = (other: string) => baseName(other) === baseName(path);
    const fitting = copies.length > 1 ? copies.filter(isNamesake) : copies;
    return fitting.length === 1 ? fitting[0] : undefined;
  }

  return { removed, movedTo };
}

export type Uncommitted = ReturnType<typeof readUncommitted>;
