import { randomBytes } from 'node:crypto';
import { chmodSync, linkSync, lstatSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UsageError } from '../../core/errors.js';
import { ancestry, baseName, directoryOf } from '../../core/paths.js';
import { readFromDisk } from '../../core/snapshot/disk.js';
import type { FileChange } from '../../core/snapshot/overlay.js';
import { writeAtomically, writeFailure } from '../../core/system/atomic-write.js';

const statsOf = (root: string, path: string) => lstatSync(join(root, path), { throwIfNoEntry: false });

/** A link among a path's folders could lead a write anywhere. */
function obstacleAbove(root: string, path: string): string | undefined {
  const folders = ancestry(directoryOf(path)).reverse();
  const odd = folders.find((folder) => statsOf(root, folder)?.isDirectory() === false);
  return odd === undefined ? undefined : `${odd} is not a plain folder`;
}

/** Where letter case does not matter, a file seems to exist under the name that it is about to get. */
function isRespelling(root: string, from: string, to: string): boolean {
  if (from.toLowerCase() !== to.toLowerCase() || statsOf(root, from)?.ino !== statsOf(root, to)?.ino) return false;
  return !readdirSync(dirname(join(root, to))).includes(baseName(to));
}

/** Why no file can be put at `path`, new or moved `from` elsewhere. It asks the disk, which has ignored files too. */
export function obstacleTo(root: string, path: string, from?: string): string | undefined {
  const above = obstacleAbove(root, path);
  if (above || !statsOf(root, path)) return above;
  return from !== undefined && isRespelling(root, from, path) ? undefined : `${path} already exists`;
}

function obstacleOf(root: string, { path, before }: FileChange): string | undefined {
  if (!before) return obstacleTo(root, path);
  const above = obstacleAbove(root, before.path);
  if (above) return above;
  const now = statsOf(root, before.path)?.isFile() ? readFromDisk(root, before.path) : undefined;
  if (!now || 'problem' in now || Buffer.compare(now, before.content) !== 0) {
    return `${before.path} has changed since it was read`;
  }
  return before.path === path ? undefined : obstacleTo(root, path, before.path);
}

/** A rename that replaces nothing: making a hard link fails when the name is taken. */
function move(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch (error) {
    // Some file systems have no hard links.
    if (lstatSync(to, { throwIfNoEntry: false })) throw error;
    renameSync(from, to);
    return;
  }
  rmSync(from);
}

function create(file: string, { content, executable }: FileChange): void {
  const temporary = join(dirname(file), `.${randomBytes(6).toString('hex')}.tmp`);
  try {
    writeFileSync(temporary, content, { flag: 'wx', flush: true, mode: executable ? 0o777 : 0o666 });
    move(temporary, file);
  } finally {
    rmSync(temporary, { force: true });
  }
}

function write(root: string, change: FileChange): void {
  const { path, content, before } = change;
  const file = join(root, path);
  mkdirSync(dirname(file), { recursive: true });
  if (!before) {
    create(file, change);
    return;
  }
  if (before.path !== path) (isRespelling(root, before.path, path) ? renameSync : move)(join(root, before.path), file);
  if (Buffer.compare(content, before.content) !== 0) writeAtomically(file, content);
  if (change.executable) {
    // Whoever may read it may run it.
    const { mode } = lstatSync(file);
    chmodSync(file, mode | ((mode & 0o444) >> 2));
  }
}

/** Checks every change before it makes the first. Each file is written in one step. */
export function writeChanges(root: string, changes: readonly FileChange[]): void {
  const obstacle = changes.map((change) => obstacleOf(root, change)).find(Boolean);
  if (obstacle) throw new UsageError(`Nothing was written: ${obstacle}.`);
  for (const change of changes) {
    try {
      write(root, change);
    } catch (error) {
      if (error instanceof UsageError) throw error;
      throw writeFailure(change.path, error);
    }
  }
}
