import { fstatSync, writeFileSync } from 'node:fs';
import { writeFailure } from '../core/system/atomic-write.js';
import { reportFailure } from './report-failure.js';

const STANDARD_OUTPUT = 'to standard output';

export function writeToDescriptor(descriptor: number, text: string, label: string): void {
  try {
    // The streams of Node.js take it for success when a file has room for only a part.
    if (fstatSync(descriptor).isFile()) writeFileSync(descriptor, text);
    else (descriptor === 2 ? process.stderr : process.stdout).write(text);
  } catch (error) {
    throw writeFailure(label, error);
  }
}

/** Writes to standard output. */
export const print = (text: string): void => writeToDescriptor(1, text, STANDARD_OUTPUT);

/** A reader that stops early, as `head` does, is no fault. Any other lost output must not pass for success. */
export function watchStreams(): void {
  let hasFailed = false;
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || hasFailed) return;
    hasFailed = true;
    reportFailure(writeFailure(STANDARD_OUTPUT, error));
  });
  process.stderr.on('error', (error: NodeJS.ErrnoException) => {
    hasFailed ||= error.code !== 'EPIPE';
  });
  process.on('exit', () => {
    if (hasFailed) process.exitCode = 2;
  });
}
