import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { entryOnDisk, readFromDisk, readLinkFromDisk } from './disk.js';
import { type Git, GitError, hasGitDirectory, openGit } from './git.js';
import { listDiskChanges, listIndex } from './listing.js';
import { createSnapshot } from './snapshot.js';
import type { Entry, ReadProblem, Snapshot, SnapshotOrigin } from './types.js';

const SPARSE: ReadProblem = { problem: 'It lies outside the sparse checkout.', outOfSight: true };

/** The files on disk that git would not ignore. */
export async function openWorkTree(root: string): Promise<Snapshot> {
  const caveats: string[] = [];
  if (hasGitDirectory(root)) {
    try {
      const git = openGit(root);
      const { entries, deleted } = await listWithGit(git, root);
      return snapshotOf(root, entries, { kind: 'work-tree', root, git, revision: 'HEAD', deleted });
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      caveats.push(`Files were listed without git, and history was not read: ${error.message}.`);
    }
  }
  const entries = new Map<string, Entry>();
  addFromDisk(entries, root, await listWithoutGit(root));
  return snapshotOf(root, entries, { kind: 'work-tree', root, caveats });
}

async function listWithGit(git: Git, root: string): Promise<Record<'entries' | 'deleted', Map<string, Entry>>> {
  // The index is read while git looks at the disk.
  const readIndex = async () => listIndex(git);
  const [{ deleted, untracked }, entries] = await Promise.all([listDiskChanges(git), readIndex()]);
  const gone = new Map<string, Entry>();
  for (const path of deleted) {
    const entry = entries.get(path);
    if (entry) gone.set(path, entry);
    entries.delete(path);
  }
  addFromDisk(entries, root, untracked);
  return { entries, deleted: gone };
}

async function listWithoutGit(root: string): Promise<string[]> {
  const { globby } = await import('globby');
  return globby('**', {
    cwd: root,
    dot: true,
    // Unlike `gitignore: true`, this reads no ignore file above the root.
    ignoreFiles: '**/.gitignore',
    ignore: ['**/.git', '**/.git/**', '**/node_modules/**'],
    onlyFiles: false,
    followSymbolicLinks: false,
    suppressErrors: true,
  });
}

function addFromDisk(entries: Map<string, Entry>, root: string, paths: readonly string[]): void {
  for (const path of paths) {
    const entry = entryOnDisk(root, path);
    if (entry) entries.set(path, entry);
  }
}

function snapshotOf(root: string, entries: Map<string, Entry>, origin: SnapshotOrigin): Snapshot {
  // The skip-worktree bit is also set by hand on files that are there.
  entries.forEach((entry, path) => {
    if (entry.sparse && existsSync(join(root, path))) entry.sparse = false;
  });
  const snapshot = createSnapshot(origin, {
    entries,
    readBytes: (path) => (entries.get(path)?.sparse ? SPARSE : readFromDisk(root, path)),
    readLink: (path) => readLinkFromDisk(root, path),
  });
  // Windows has no run bit, so there only the index can show that it is missing.
  const runsOnDisk = (path: string) =>
    process.platform === 'win32' ? !entries.get(path)?.objectId : entryOnDisk(root, path)?.executable === true;
  return { ...snapshot, runsOnDisk };
}
