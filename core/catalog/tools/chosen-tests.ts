// How each test runner is told to run some test files and no others.
import { unique } from '../../collections.js';
import { baseName, directoryOf } from '../../paths.js';
import type { Files } from '../../syntax/files.js';

/** `member` is the folder of the tests' project, or empty where the runner starts in it. */
type Chooser = (tests: readonly string[], member: string) => string[];

/** Maven must build the modules that one needs, and they have no such test. */
const WITH_MODULES = ['-am', '-Dsurefire.failIfNoSpecifiedTests=false'];

const classOf = (path: string): string => baseName(path).replace(/\.\w+$/, '');

const byPath = (tests: readonly string[]): string[] => tests.map((path) => (path.startsWith('-') ? `./${path}` : path));

const CHOOSERS = new Map<string, Chooser>([
  ...['pytest', 'vitest', 'jest', 'rspec', 'rails', 'pest', 'mix', 'bun', 'deno', 'dart', 'flutter'].map(
    (program) => [program, byPath] as const,
  ),
  ['node', byPath],
  ['phpunit', (tests) => byPath(tests.slice(0, 1))],
  ['go', (tests) => unique(tests.map((path) => `./${directoryOf(path)}`))],
  [
    'mvn',
    (tests, member) => [...(member ? ['-pl', member, ...WITH_MODULES] : []), `-Dtest=${tests.map(classOf).join(',')}`],
  ],
  [
    'gradle',
    (tests, member) => [...tests.flatMap((path) => ['--tests', classOf(path)]), ...(member ? ['-p', member] : [])],
  ],
  ['dotnet', (tests) => ['--filter', tests.map((path) => `FullyQualifiedName~${classOf(path)}`).join('|')]],
]);

/** The operand that stands for every package, and that a choice replaces. */
export const EVERY_PACKAGE = / \.\/\.\.\.$/;

/** The arguments that choose test files, given from the runner's folder. Undefined for a runner that takes none. */
export const argumentsChoosing = (tool: string, tests: readonly string[], member: string): string[] | undefined =>
  CHOOSERS.get(tool.split(' ')[0] ?? '')?.(tests, member);

/** After one of these, added words would go to another program, or to none. */
export const SHELL_OPERATOR = /[|;&#>]/;

/** Whether a package script is a single call. */
export function isOneCall({ name, location }: { name: string; location: { path: string } }, files: Files): boolean {
  if (baseName(location.path) !== 'package.json') return false;
  const [script] = files.json(location.path).get('scripts').get(name).strings();
  return script !== undefined && !SHELL_OPERATOR.test(script);
}

/** What goes between a package script and words for its program. Undefined for a task that may not hand them on. */
export function separatorAfter(command: string): string[] | undefined {
  if (/^npm (?:run )?[\w:-]+$/.test(command)) return ['--'];
  return /^(?:pnpm|yarn|bun) (?:run )?[\w:-]+$/.test(command) ? [] : undefined;
}
