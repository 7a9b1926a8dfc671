import { UsageError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { hasBlobId } from './blob-id.js';
import { readFromDisk } from './disk.js';
import { type Git, GitError, hasGitDirectory, openGit, resolveCommit } from './git.js';
import { listCommit, listIndex } from './listing.js';
import { createReadAhead } from './read-ahead.js';
import { createSnapshot, TOO_LARGE } from './snapshot.js';
import type { Backend, Entry, ReadProblem, Snapshot } from './types.js';

const MISSING: ReadProblem = { problem: 'Its content is not in this clone.', outOfSight: true };
const LINE_FEED = 0x0a;
/** Bytes that may be read on a guess: of one file, and of all together. */
const GUESSED = { file: 256 * 1024, total: 256 * 1024 * 1024 };

/** What is about to be committed. A git hook passes its `GIT_INDEX_FILE` as `indexFile`. */
export function openIndex(root: string, indexFile?: string): Snapshot {
  const git = requireGit(root, indexFile);
  const origin = { kind: 'index', root, git, revision: 'HEAD', isAboutChange: true } as const;
  return createSnapshot(origin, objectBackend(root, git, listIndex(git)));
}

export function openCommit(root: string, ref: string): Snapshot {
  const git = requireGit(root);
  const revision = resolveCommit(git, ref);
  if (!revision) throw new UsageError(`"${ref}" names no commit in this repository.`);
  return createSnapshot({ kind: 'commit', root, git, revision }, objectBackend(root, git, listCommit(git, revision)));
}

function requireGit(root: string, indexFile?: string): Git {
  if (!hasGitDirectory(root)) throw new UsageError(`${root} is not the top level of a git repository.`);
  return openGit(root, indexFile);
}

export function objectBackend(root: string, git: Git, entries: ReadonlyMap<string, Entry>): Backend {
  const prefetched = new Map<string, Uint8Array | ReadProblem>();
  const readAhead = createReadAhead(git, entries);
  let room = GUESSED.total;
  const idOf = (path: string) => entries.get(path)?.objectId ?? '';

  /** Most files are the same on disk, and hashing one costs far less than starting git. */
  function unchangedOnDisk(path: string): Uint8Array | undefined {
    const bytes = readFromDisk(root, path);
    if ('problem' in bytes) return undefined;
    return hasBlobId(bytes, idOf(path)) ? bytes : undefined;
  }

  function prefetch(paths: readonly string[]): void {
    const wanted = paths.filter((path) => entries.has(path) && !prefetched.has(idOf(path)) && !unchangedOnDisk(path));
    load(sizesOf(git, wanted.map(idOf)));
  }

  function load(sizes: ReadonlyMap<string, number>): void {
    for (const [id, content] of readObjects(git, sizes)) prefetched.set(id, content);
  }

  /** Reads one file's object, and in the same call others that are likely to be wanted. */
  function loadWithGuesses(path: string): void {
    const id = idOf(path);
    const guesses = (room > 0 ? readAhead(path) : []).map(idOf).filter((other) => !prefetched.has(other));
    const sizes = sizesOf(git, [id, ...guesses]);
    // In a partial clone, one missing object can fail the whole call.
    if (sizes.size === 0 && guesses.length > 0) {
      load(sizesOf(git, [id]));
      return;
    }
    for (const [other, size] of sizes) {
      if (other === id) continue;
      if (size > GUESSED.file || room <= 0) sizes.delete(other);
      else room -= size;
    }
    load(sizes);
  }

  function readBytes(path: string): Uint8Array | ReadProblem {
    const id = idOf(path);
    const content = prefetched.get(id) ?? unchangedOnDisk(path);
    if (content) return content;
    loadWithGuesses(path);
    if (!prefetched.has(id)) prefetched.set(id, MISSING);
    return prefetched.get(id) ?? MISSING;
  }

  function readLink(path: string): string | undefined {
    const bytes = readBytes(path);
    // A link to a Windows drive is absolute too.
    return 'problem' in bytes
      ? undefined
      : Buffer.from(bytes)
          .toString()
          .replace(/^(?=[a-z]:[/\\])/i, '/');
  }

  return { entries, readBytes, readLink, prefetch };
}

/** Objects that this clone lacks are left out. */
export function sizesOf(git: Git, ids: readonly string[]): Map<string, number> {
  const sizes = new Map<string, number>();
  const listing = ids.length > 0 ? git.text(['cat-file', '--batch-check'], `${ids.join('\n')}\n`) : undefined;
  for (const line of listing?.split('\n') ?? []) {
    const [id = '', type, size] = line.split(' ');
    if (type === 'blob') sizes.set(id, Number(size));
  }
  return sizes;
}

export function readObjects(git: Git, wanted: ReadonlyMap<string, number>): Map<string, Uint8Array | ReadProblem> {
  const contents = new Map<string, Uint8Array | ReadProblem>();
  const sizes = new Map<string, number>();
  for (const [id, size] of wanted) {
    if (size > LIMITS.fileSize) contents.set(id, TOO_LARGE);
    else sizes.set(id, size);
  }
  if (sizes.size === 0) return contents;

  try {
    const output = git.bytes(['cat-file', '--batch'], `${[...sizes.keys()].join('\n')}\n`);
    let offset = 0;
    for (const [id, size] of sizes) {
      const start = output.indexOf(LINE_FEED, offset) + 1;
      contents.set(id, output.subarray(start, start + size));
      offset = start + size + 1;
    }
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    for (const id of sizes.keys()) contents.set(id, { problem: `${error.message}.` });
  }
  return contents;
}
