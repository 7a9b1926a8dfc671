import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  type Stats,
} from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { codeOf, messageOf } from '../errors.js';
import { LIMITS } from '../limits.js';
import { TOO_LARGE } from './snapshot.js';
import type { Entry, ReadProblem } from './types.js';

/** Reads a regular file below the real path `root`, and nothing else. */
export function readFromDisk(root: string, path: string): Uint8Array | ReadProblem {
  let descriptor: number | undefined;
  try {
    // Git's listing can be stale: a file or one of its folders may be a link by now.
    const real = realpathSync.native(join(root, path));
    if (!real.startsWith(join(root, sep))) return { problem: 'It is a link that leaves the repository.' };
    // Without O_NONBLOCK, opening a named pipe waits for a writer.
    descriptor = openSync(real, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) return { problem: 'It is not a regular file.' };
    return stats.size > LIMITS.fileSize ? TOO_LARGE : readFileSync(descriptor);
  } catch (error) {
    return { problem: `It could not be read (${codeOf(error) ?? messageOf(error)}).` };
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export function readLinkFromDisk(root: string, path: string): string | undefined {
  try {
    const target = readlinkSync(join(root, path));
    return (isAbsolute(target) ? relative(join(root, path, '..'), target) : target).split(sep).join('/');
  } catch {
    // Where links are not supported, git writes the target into a plain file.
    const bytes = readFromDisk(root, path);
    return 'problem' in bytes ? undefined : Buffer.from(bytes).toString();
  }
}

/** Undefined for a folder, and for what has gone since it was listed. */
export function entryOnDisk(root: string, path: string): Entry | undefined {
  try {
    const stats = lstatSync(join(root, path));
    if (stats.isDirectory()) return undefined;
    return { kind: stats.isSymbolicLink() ? 'symlink' : 'file', executable: (stats.mode & 0o100) !== 0 };
  } catch {
    return undefined;
  }
}

export function stampOnDisk(root: string, path: string): Stats | undefined {
  try {
    return lstatSync(`${root}/${path}`);
  } catch {
    return undefined;
  }
}
