import { foundNoTests, MISSING_LIBRARY, MISSING_PROGRAM, NOT_INSTALLED } from '../../catalog/tools/output.js';
import { baseName } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { NOT_STARTED } from '../command-output.js';
import type { Execution } from './execute.js';
import type { PlannedCommand } from './plan.js';

const namesIn = (output: string, patterns: readonly RegExp[]): string[] =>
  patterns.flatMap((pattern) => [...output.matchAll(pattern)].map(([, name = '']) => name));

/** Why a command could not do its work on this machine. Undefined when it did run. */
export function obstacleTo(command: PlannedCommand, { exitCode, output }: Execution, files: Files): string | undefined {
  const words = [
    ...command.text.split(' '),
    ...command.runs.flatMap(({ argv, chain }) => [
      ...argv.slice(0, 2),
      ...chain.map(({ text }) => text.split(' ')[0] ?? ''),
    ]),
  ];
  const program = namesIn(output, MISSING_PROGRAM).find(
    (name) => !files.exists(name) && words.some((word) => baseName(word) === baseName(name)),
  );
  if (program) return `${baseName(program)} is not installed`;
  if (NOT_STARTED.includes(exitCode ?? 0) || NOT_INSTALLED.test(output)) return 'a tool is not installed';
  if (foundNoTests(exitCode, output)) return 'it found no tests to run';
  return namesIn(output, MISSING_LIBRARY).length > 0 ? 'a dependency is not installed' : undefined;
}
