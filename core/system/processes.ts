import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { groupBy, memoize } from '../collections.js';

const IS_WINDOWS = process.platform === 'win32';

/** Whether a `detached` child leads a process group. On Windows it would get a console window instead. */
export const HAS_GROUPS = !IS_WINDOWS;

export const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The first file of this name in the folders of a PATH. Relative ones, which the current folder decides, are skipped. */
export function findOnPath(file: string, path: string): string | undefined {
  const folders = path.split(delimiter).map((folder) => folder.replace(/^"(.*)"$/, '$1'));
  return folders
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, file))
    .find((candidate) => existsSync(candidate));
}

/**
 * What to spawn for a program on the PATH. Given a bare name, Windows looks first in the working folder, which is the
 * scanned repository. A missing program gets a path too, so that spawning it fails as usual.
 */
export const programFor = memoize((name: string): string => {
  if (!IS_WINDOWS) return name;
  return findOnPath(`${name}.exe`, process.env.PATH ?? '') ?? join(dirname(process.execPath), `${name}.exe`);
});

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
  const listing = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? '';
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
