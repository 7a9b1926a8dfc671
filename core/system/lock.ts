import { lstatSync, mkdirSync, rmdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, UsageError } from '../errors.js';
import { writeFailure } from './atomic-write.js';
import { realPath } from './native-paths.js';

const RETRY_MS = 25;
/** A writer holds a lock for milliseconds, so one of this age was left by a killed process. */
const ABANDONED_MS = 30_000;

function take(lock: string, file: string): boolean {
  try {
    mkdirSync(dirname(lock), { recursive: true });
    mkdirSync(lock);
    return true;
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw writeFailure(file, error);
  }
  const held = lstatSync(lock, { throwIfNoEntry: false });
  if (!held || Math.abs(Date.now() - held.mtimeMs) < ABANDONED_MS) return false;
  throw new UsageError(`${file} is locked. If no other run is writing it, remove ${lock}.`);
}

/** Lets one process at a time read, change and write `file`. The lock is an empty folder, which git does not see. */
export async function withLock<T>(file: string, change: () => Promise<T>): Promise<T> {
  const real = realPath(file);
  const lock = join(dirname(real), `.${basename(real)}.lock`);
  while (!take(lock, file)) await sleep(RETRY_MS);
  try {
    return await change();
  } finally {
    rmdirSync(lock);
  }
}
