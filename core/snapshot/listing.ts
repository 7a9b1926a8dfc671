import { unique } from '../collections.js';
import { extensionOf } from '../paths.js';
import { isPartial } from './commits.js';
import { stampOnDisk } from './disk.js';
import { fieldsOf, type Git, GitError } from './git.js';
import type { Entry } from './types.js';

function kindOf(mode: string): Entry['kind'] {
  if (mode === '120000') return 'symlink';
  return mode === '160000' ? 'submodule' : 'file';
}

function entryOf(mode: string, objectId: string, sparse = false): Entry {
  return { kind: kindOf(mode), executable: mode === '100755', objectId, sparse };
}

function splitRecord(record: string): { fields: string[]; path: string } {
  const tab = record.indexOf('\t');
  return { fields: record.slice(0, tab).split(' '), path: record.slice(tab + 1) };
}

export function listIndex(git: Git): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  // A record is such as `H 100644 <id> 0\t<path>`. Fixed offsets spare splitting each of what may be 200,000.
  for (const record of fieldsOf(git.bytes(['ls-files', '-z', '-t', '--stage']))) {
    const tab = record.indexOf('\t');
    entries.set(record.slice(tab + 1), entryOf(record.slice(2, 8), record.slice(9, tab - 2), record[0] === 'S'));
  }
  return entries;
}

/** How the disk differs from the index. Git looks at every file for each list, so the two are made side by side. */
export async function listDiskChanges(git: Git): Promise<{ deleted: string[]; untracked: string[] }> {
  const list = async (...flags: string[]) => fieldsOf(await git.later(['ls-files', '-z', ...flags]));
  const [deleted, untracked] = await Promise.all([list('--deleted'), list('--others', '--exclude-standard')]);
  return { deleted, untracked };
}

/** What `ls-files --debug` prints after a path, with groups for its seconds, nanoseconds and size. */
export const STAT_LINES = String.raw` {2}ctime: .*\n {2}mtime: (\d+):(\d+)\n.*\n.*\n {2}size: (\d+).*\n`;
const STAT_RECORD = new RegExp(String.raw`([^\0]*)\0${STAT_LINES}`, 'gy');
/** Milliseconds that rounding can account for. */
const SAME_TIME = 0.001;

export function matchesStamp(file: { size: number; mtimeMs: number }, [seconds, nanoseconds, size]: string[]): boolean {
  const time = Number(seconds) * 1e3 + Number(nanoseconds) / 1e6;
  return file.size === Number(size) && Math.abs(file.mtimeMs - time) < SAME_TIME;
}

/** Those of the paths whose size and time are as the index noted them. Should git print that otherwise, none are. */
export function listUntouched(git: Git, root: string, paths: readonly string[]): Set<string> {
  const wanted = new Set(paths);
  const pathspecs = unique(paths.map((path) => `*${extensionOf(path)}`));
  const listing = git.text(['ls-files', '-z', '--debug', '--', ...pathspecs]) ?? '';
  const untouched = new Set<string>();
  for (const [, path = '', ...noted] of listing.matchAll(STAT_RECORD)) {
    const stamp = wanted.has(path) ? stampOnDisk(root, path) : undefined;
    if (stamp && matchesStamp(stamp, noted)) untouched.add(path);
  }
  return untouched;
}

/** What git ignores, with a folder in place of all that it holds. */
export function listIgnored(git: Git): string[] {
  const listing = git.bytes(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']);
  const paths = fieldsOf(listing).sort();
  const isWithinLast = (path: string, last = '') => last.endsWith('/') && path.startsWith(last);
  const outermost: string[] = [];
  for (const path of paths) if (!isWithinLast(path, outermost.at(-1))) outermost.push(path);
  return outermost.map((path) => path.replace(/\/$/, ''));
}

export const FETCH_IN_FULL = 'git fetch --refetch --no-filter';

function treeOf(git: Git, commit: string): Uint8Array {
  try {
    return git.bytes(['ls-tree', '-r', '-z', '--full-tree', commit]);
  } catch (error) {
    if (!isPartial(git)) throw error;
    throw new GitError(`This partial clone lacks the files of commit ${commit.slice(0, 7)}. Run: ${FETCH_IN_FULL}`);
  }
}

export function listCommit(git: Git, commit: string): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const record of fieldsOf(treeOf(git, commit))) {
    const { fields, path } = splitRecord(record);
    const [mode = '', , objectId = ''] = fields;
    entries.set(path, entryOf(mode, objectId));
  }
  return entries;
}
