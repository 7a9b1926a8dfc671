import { CommanderError } from 'commander';
import { messageOf, UsageError } from '../core/errors.js';
import { logSafe } from '../formatters/text/plain.js';

/** Says on standard error what went wrong, and gives the exit code. */
export function reportFailure(error: unknown): number {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const lines = `fluency-lint: ${messageOf(error)}`.split('\n');
  if (!(error instanceof UsageError) && error instanceof Error) {
    const { stack = '' } = error.cause instanceof Error ? error.cause : error;
    lines.push(...stack.split('\n').filter((line) => line.trimStart().startsWith('at ')));
  }
  process.stderr.write(`${lines.map(logSafe).join('\n')}\n`);
  return 2;
}
