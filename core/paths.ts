// Repository paths are relative to the root, with forward slashes. The root itself is the empty string.
import { posix } from 'node:path';

/** An empty, `.` or `..` segment. */
const NEEDS_NORMALIZING = /(?:^|\/)\.{0,2}(?:\/|$)/;

const SLASH = 0x2f;

/** Several times quicker than `lastIndexOf`, which leaves compiled code on every call. */
function lastSlashIn(path: string): number {
  let index = path.length - 1;
  while (index >= 0 && path.charCodeAt(index) !== SLASH) index--;
  return index;
}

export const baseName = (path: string): string => path.slice(lastSlashIn(path) + 1);

export const directoryOf = (path: string): string => path.slice(0, Math.max(0, lastSlashIn(path)));

/** In lower case and with its dot; empty for a name without one, and for a dotfile. */
export const extensionOf = (path: string): string => posix.extname(path).toLowerCase();

/** Resolves `relative` from `directory`. Undefined when it is absolute or leaves the repository. */
export function joinPath(directory: string, relative: string): string | undefined {
  if (relative.startsWith('/')) return undefined;
  const plain = childPath(directory, relative);
  if (!NEEDS_NORMALIZING.test(plain)) return plain;
  const joined = posix.join(directory, relative).replace(/\/$/, '');
  if (joined === '..' || joined.startsWith('../')) return undefined;
  return joined === '.' ? '' : joined;
}

/** The path of an entry of `directory`. */
export const childPath = (directory: string, name: string): string => (directory ? `${directory}/${name}` : name);

/** Whether `path` is `directory` or lies below it. */
export function isWithin(path: string, directory: string): boolean {
  return directory === '' || path === directory || (path.startsWith(directory) && path[directory.length] === '/');
}

/** Whether one of the two holds the other: a package sees what is in it, and what it inherits from above. */
export const overlaps = (a: string, b: string): boolean => isWithin(a, b) || isWithin(b, a);

/** `directory` and each one above it, ending with the root. */
export function ancestry(directory: string): string[] {
  const directories = [directory];
  for (let current = directory; current !== ''; ) {
    current = directoryOf(current);
    directories.push(current);
  }
  return directories;
}

/** How to get from a folder to a path. */
export const relativePath = (directory: string, path: string): string => posix.relative(`/${directory}`, `/${path}`);
