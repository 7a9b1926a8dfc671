import { spawnSync } from 'node:child_process';
import { accessSync, constants as modes, statSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import { groupBy } from '../collections.js';
import { pathWithin, realPath } from './native-paths.js';

const IS_WINDOWS = process.platform === 'win32';

/** Whether a `detached` child leads a process group. On Windows it would get a console window instead. */
export const HAS_GROUPS = !IS_WINDOWS;

export const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Relative folders are left out, since the current folder decides where they lead. */
const foldersOf = (path: string): string[] =>
  path
    .split(delimiter)
    .map((folder) => folder.replace(/^"(.*)"$/, '$1'))
    .filter((folder) => isAbsolute(folder));

const isInside = (roots: readonly string[], file: string): boolean =>
  roots.some((root) => [file, realPath(file)].some((name) => pathWithin(root, name) !== undefined));

function isProgram(file: string): boolean {
  try {
    accessSync(file, modes.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** The PATH without the folders that scanned repositories control, such as the `node_modules/.bin` that npx adds. */
export function searchPath(...roots: (string | undefined)[]): string {
  const scanned = roots.filter((root) => root !== undefined);
  const folders = foldersOf(process.env.PATH ?? '/usr/bin:/bin');
  return folders.filter((folder) => !isInside(scanned, folder)).join(delimiter);
}

/** The first program of this name in the folders of a PATH, and outside the repository at `root`. */
export function findOnPath(file: string, path: string, root?: string): string | undefined {
  return foldersOf(path)
    .map((folder) => join(folder, file))
    .find((candidate) => isProgram(candidate) && !isInside(root === undefined ? [] : [root], candidate));
}

/**
 * What to spawn for a program on the PATH. Given a bare name, the system could find it in the scanned repository at
 * `root`. A missing program gets a path too, so that spawning it fails as usual.
 */
export function programFor(name: string, root?: string): string {
  const file = IS_WINDOWS ? `${name}.exe` : name;
  return findOnPath(file, searchPath(root), root) ?? join(`${process.execPath}.missing`, file);
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/** Ends a detached child, and what it started in its own group. */
export function endGroup(pid: number): void {
  if (HAS_GROUPS) kill(-pid);
  else spawnSync(programFor('taskkill'), ['/pid', String(pid), '/t', '/f']);
}

/** Also ends the descendants that have left the group. */
export function endTree(pid: number): void {
  const descendants = HAS_GROUPS ? descendantsOf(pid) : [];
  endGroup(pid);
  for (const descendant of descendants) kill(descendant);
}

function descendantsOf(pid: number): number[] {
  const listing = spawnSync(programFor('ps'), ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? '';
  const rows = listing.split('\n').map((row) => row.trim().split(/\s+/).map(Number));
  const children = groupBy(rows, ([, parent]) => parent);
  const found = new Set([pid]);
  for (const parent of found) {
    for (const [child] of children.get(parent) ?? []) found.add(child ?? pid);
  }
  return [...found];
}

/** Ends this process as the signal would have, once its handler is off. Windows cannot raise one, and gets its code. */
export function endBy(signal: NodeJS.Signals): void {
  if (IS_WINDOWS) process.exit(128 + constants.signals[signal]);
  process.kill(process.pid, signal);
}
