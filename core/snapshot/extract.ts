import { existsSync, lstatSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { memoize } from '../collections.js';
import { isFolder, pathWithin } from '../system/native-paths.js';
import { objectBackend } from './git-objects.js';
import type { Snapshot } from './types.js';

/** Writes a commit's files into a new folder. Git's own checkout would run the repository's filters. */
export function extractCommit({ root = '', git, entries, resolve }: Snapshot, folder: string): void {
  const makeFolder = memoize((path: string) => mkdirSync(path, { recursive: true }) ?? path);
  makeFolder(folder);
  if (!git) return;
  // A tree that was made by hand can hold `..`.
  const pathsOf = (kind: string) =>
    [...entries.keys()].filter(
      (path) => entries.get(path)?.kind === kind && pathWithin(folder, join(folder, path)) === path,
    );

  const backend = objectBackend(root, git, entries);
  for (const path of pathsOf('file')) {
    const bytes = backend.readBytes(path);
    if ('problem' in bytes) continue;
    const file = join(folder, path);
    makeFolder(dirname(file));
    writeFileSync(file, bytes, { mode: entries.get(path)?.executable ? 0o755 : 0o644 });
  }
  // Links come last, so that nothing is written through one.
  for (const path of pathsOf('symlink')) {
    const target = resolve(path);
    if (target !== undefined && existsSync(join(folder, target))) {
      linkUnlessTaken(join(folder, target), join(folder, path));
    }
  }
}

export function linkUnlessTaken(target: string, place: string): void {
  if (lstatSync(place, { throwIfNoEntry: false })) return;
  mkdirSync(dirname(place), { recursive: true });
  // Windows lets anyone make a junction.
  symlinkSync(target, place, isFolder(target) ? 'junction' : 'file');
}
