import { baseName } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { NOT_STARTED } from '../command-output.js';
import type { Execution } from './execute.js';
import type { PlannedCommand } from './plan.js';

/** A program that could not be started. A test may print the same, so the name must be one of the command's own. */
const MISSING_PROGRAM = [
  /: ([\w./-]{1,80}): (?:command not found|not found|No such file or directory)/g,
  /command not found: ([\w./-]{1,80})/g,
  /'([\w./-]{1,80})' is not recognized as an internal/g,
  /(?:Failed to spawn:|no such command:|[Cc]ommand) [`"']([\w./-]{1,80})[`"'](?: not found|$)/gm,
  /exec: "([\w./-]{1,80})": executable file not found/g,
  /: No module named ([\w.]{1,80})/g,
];

/** A library that could not be loaded. */
const MISSING_LIBRARY = [
  /ModuleNotFoundError: No module named '(\w{1,80})'/g,
  /Cannot find (?:module|package) '(@?\w[\w./-]{0,80})'/g,
];

const NOT_INSTALLED = /npx canceled due to missing packages|Bundler::GemNotFound|JAVA_HOME is not set|\] Error 127$/m;

/** What Python's test runners exit with when they collect nothing. */
const NO_TESTS = 5;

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
  if (exitCode === NO_TESTS && /no tests ran/i.test(output)) return 'it found no tests to run';
  return namesIn(output, MISSING_LIBRARY).length > 0 ? 'a dependency is not installed' : undefined;
}
