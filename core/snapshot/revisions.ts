// Earlier versions of files. Only plumbing is used, and what the clone lacks is left out, never fetched.

import { memoize, memoizeWeakly, unique } from '../collections.js';
import { hasBlobId } from './blob-id.js';
import { decode } from './decode.js';
import type { Git } from './git.js';
import { readObjects, sizesOf } from './git-objects.js';
import { listUntouched } from './listing.js';
import type { Entry, Snapshot } from './types.js';

/** Larger files are generated, and would use up a budget. */
const LARGEST_TEXT = 600_000;
/** Of more files, only those that were touched since they were staged are read. */
const MOST_HASHED = 100;
export const RAW = ['-r', '--raw', '-z', '--no-renames', '--no-abbrev'];

/** A file that differs between two moments. `before` and `after` are ids of its content, where it is there. */
export interface Revision {
  /** The later moment. Empty for what is not committed. */
  commit: string;
  path: string;
  before?: string;
  after?: string;
}

export function parseRevisions(fields: readonly string[] = []): Revision[] {
  const revisions: Revision[] = [];
  const idOf = (mode?: string, id?: string) => (mode?.startsWith('100') ? id : undefined);
  let commit = '';
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index] ?? '';
    if (field.startsWith(':')) {
      const [oldMode, newMode, oldId, newId] = field.slice(1).split(' ');
      revisions.push({
        commit,
        path: fields[++index] ?? '',
        before: idOf(oldMode, oldId),
        after: idOf(newMode, newId),
      });
    } else commit = field;
  }
  return revisions;
}

export const literally = (paths: readonly string[]): string[] => paths.map((path) => `:(literal)${path}`);

const comparisonOf = (steps: readonly string[], paths: readonly string[]) =>
  [['diff-tree', '--stdin', '--root', ...RAW, '--', ...literally(paths)], `${steps.join('\n')}\n`] as const;

/** Each step is a commit and the one to compare it with. A commit that stands alone has no parent. */
export const revisionsIn = (git: Git, steps: readonly string[], paths: readonly string[] = []): Revision[] =>
  steps.length === 0 ? [] : parseRevisions(git.fields(...comparisonOf(steps, paths)));

export const revisionsLater = async (git: Git, steps: readonly string[], paths: readonly string[]) =>
  steps.length === 0 ? [] : parseRevisions(await git.fieldsLater(...comparisonOf(steps, paths)));

/** For each step, the lines that it adds to these paths. Nothing, when the clone lacks one of the versions. */
export function additionsIn(git: Git, steps: readonly string[], paths: readonly string[]): Map<string, string> {
  const options = [
    '--stdin',
    '--root',
    '-r',
    '--patch',
    '--unified=0',
    '--no-renames',
    '--no-ext-diff',
    '--no-textconv',
  ];
  const output =
    steps.length > 0 ? git.text(['diff-tree', ...options, '--', ...literally(paths)], `${steps.join('\n')}\n`) : '';
  const additions = new Map<string, string>();
  let commit = '';
  for (const line of output?.split('\n') ?? []) {
    if (line.startsWith('+')) additions.set(commit, `${additions.get(commit) ?? ''}${line}\n`);
    else if (/^[\da-f]{40,}$/.test(line)) commit = line;
  }
  return additions;
}

/** What git has recorded between a commit and a snapshot. */
const recordedSince = memoizeWeakly(({ git, kind, revision = 'HEAD' }: Snapshot) =>
  memoize((base: string) => {
    const command = kind === 'commit' ? ['diff-tree', base, revision] : ['diff-index', '--cached', base];
    return parseRevisions(git?.fields([...command, ...RAW, '--']));
  }),
);

/**
 * The wanted files of the commit `base` that the snapshot has edited or deleted.
 * Files on disk are hashed here, since git's own comparison with the work tree runs the repository's filters.
 */
export function revisionsSince(snapshot: Snapshot, base: string, isWanted: (path: string) => boolean): Revision[] {
  const { git, kind } = snapshot;
  const recorded = recordedSince(snapshot)(base).filter(({ path }) => isWanted(path));
  if (kind !== 'work-tree') return recorded;
  const known = new Set(recorded.map(({ path }) => path));
  const files: [string, Entry][] = [];
  for (const entries of [snapshot.deleted, snapshot.entries]) {
    entries?.forEach((entry, path) => {
      if (!known.has(path) && isWanted(path)) files.push([path, entry]);
    });
  }
  const paths = files.map(([path]) => path);
  const untouched =
    git && snapshot.root && paths.length > MOST_HASHED ? listUntouched(git, snapshot.root, paths) : undefined;
  const unstaged = files.flatMap(([path, { objectId }]) => {
    if (!objectId || (untouched?.has(path) && !snapshot.unsaved?.has(path))) return [];
    const text = snapshot.read(path);
    const isSame = typeof text === 'object' || (text !== undefined && hasBlobId(Buffer.from(text), objectId));
    return isSame ? [] : { commit: '', path, before: objectId };
  });
  return [...recorded, ...unstaged];
}

/** The texts of these ids, in order, as far as `budget` bytes go. Binary and very large ones are left out. */
export function readTexts(git: Git, ids: readonly string[], budget: number): Map<string, string> {
  const sizes = sizesOf(git, unique(ids));
  let room = budget;
  for (const [id, size] of sizes) {
    if (size > LARGEST_TEXT || size > room) sizes.delete(id);
    else room -= size;
  }
  const texts = new Map<string, string>();
  for (const [id, bytes] of readObjects(git, sizes)) {
    const text = 'problem' in bytes ? bytes : decode(bytes);
    if (typeof text === 'string') texts.set(id, text);
  }
  return texts;
}
