// How the work tree differs from HEAD, found without opening a snapshot of either.

import type { Stats } from 'node:fs';
import { hasBlobId } from './blob-id.js';
import { readFromDisk, readLinkFromDisk, stampOnDisk } from './disk.js';
import { fieldsOf, type Git } from './git.js';
import { matchesStamp, STAT_LINES } from './listing.js';
import { parseRevisions, RAW } from './revisions.js';

export interface UncommittedFile {
  path: string;
  /** The id of its content in HEAD, where that has a plain file. */
  before?: string;
  /** Undefined when it is gone. */
  now?: Stats;
}

const INDEX_RECORD = new RegExp(String.raw`(\S) (\d+) (\w+) \d\t([^\0]*)\0${STAT_LINES}`, 'gy');

/** Files are hashed here, since git's own comparison with the work tree runs the repository's filters. */
function holds(root: string, path: string, stats: Stats, id: string, size: number): boolean {
  const content = stats.isSymbolicLink() ? Buffer.from(readLinkFromDisk(root, path) ?? '') : readFromDisk(root, path);
  return 'problem' in content ? stats.isFile() && stats.size === size : hasBlobId(content, id);
}

function unstagedIn(listing: string, root: string): UncommittedFile[] {
  const files: UncommittedFile[] = [];
  for (const [, tag, mode = '', id = '', path = '', ...stamp] of listing.matchAll(INDEX_RECORD)) {
    if (tag === 'S' || mode === '160000') continue;
    const now = stampOnDisk(root, path);
    const isSame = now && (matchesStamp(now, stamp) || holds(root, path, now, id, Number(stamp[2])));
    const lostRunBit = now && mode === '100755' && process.platform !== 'win32' && (now.mode & 0o100) === 0;
    if (!isSame || lostRunBit) files.push({ path, before: mode.startsWith('100') ? id : undefined, now });
  }
  return files;
}

/** What was added, edited or deleted since HEAD, whether or not git has been told. Throws when there is no HEAD. */
export async function listUncommitted(git: Git, root: string): Promise<UncommittedFile[]> {
  const ask = async (...args: string[]) => fieldsOf(await git.later(args));
  const [unstaged, staged, untracked] = await Promise.all([
    git
      .later(['ls-files', '-z', '-t', '--stage', '--debug'])
      .then((listing) => unstagedIn(new TextDecoder().decode(listing), root)),
    ask('diff-index', '--cached', ...RAW, 'HEAD', '--'),
    ask('ls-files', '-z', '--others', '--exclude-standard'),
  ]);
  // A name that ends in a slash is a repository of its own.
  const added = untracked.filter((path) => !path.endsWith('/'));
  const files = [
    ...added.map((path) => ({ path, now: stampOnDisk(root, path) })),
    ...unstaged,
    ...parseRevisions(staged).map(({ path, before }) => ({ path, before, now: stampOnDisk(root, path) })),
  ];
  return [...new Map(files.map((file) => [file.path, file])).values()];
}
