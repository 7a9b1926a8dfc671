// Paths as this machine writes them. `core/paths.ts` is for those of a repository.
import { realpathSync, type Stats, statSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { codeOf, messageOf, UsageError } from '../errors.js';
import { excerpt } from '../text.js';

/** The way from one path to another, with forward slashes. It is absolute when they are on different drives. */
export const relativePath = (from: string, to: string): string => relative(from, to).split(sep).join('/');

/** The repository path of `file`, judged by its spelling alone. Undefined when it lies outside `root`. */
export function pathWithin(root: string, file: string): string | undefined {
  const path = relativePath(root, file);
  return path === '..' || path.startsWith('../') || isAbsolute(path) ? undefined : path;
}

/**
 * The same for a file that the user named, who may have reached the real `root` by another name: through a link, as
 * the temporary folder of macOS is, in another letter case, or by a short name on Windows.
 */
export const namedPathWithin = (root: string, file: string): string | undefined =>
  pathWithin(root, resolve(file)) ?? pathWithin(root, realPath(file));

/** The absolute path as the disk spells it, without links. One that does not exist is only made absolute. */
export function realPath(file: string): string {
  try {
    return realpathSync.native(file);
  } catch {
    return resolve(file);
  }
}

/** Undefined when nothing is there. A path that cannot name anything, as one through a file, is a usage error. */
export function lookAt(path: string, stat: typeof statSync): Stats | undefined {
  try {
    return stat(path, { throwIfNoEntry: false });
  } catch (error) {
    throw new UsageError(`${excerpt(path, 200)} cannot be reached (${codeOf(error) ?? messageOf(error)}).`);
  }
}

export function realDirectory(path: string): string {
  const stats = lookAt(path, statSync);
  if (!stats) throw new UsageError(`${path} does not exist.`);
  if (!stats.isDirectory()) throw new UsageError(`${path} is not a folder.`);
  return realpathSync.native(path);
}

/** False also for a link that dangles or loops. */
export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Whether a repository path lies in `.git`, under any spelling that a file system takes for it. */
export const isInGitFolder = (path: string): boolean =>
  path.split(/[\\/]/).some((part) => /^(?:\.git|git~1)[. ]*(?::.*)?$/i.test(part.replace(/\p{Cf}/gu, '')));
