// How commands name and find their programs.

import { baseName } from '../../paths.js';
import { wordsOf } from '../../text.js';
import { toolsThatAppear } from '../tools/built-in.js';

/** Programs that scripts call through a variable of the same name, such as `$PYTHON` or `${CARGO_BIN}`. */
const NAMED_BY_VARIABLE = new Set([
  ...wordsOf('python pip uv poetry tox cargo go make cmake npm pnpm yarn node mvn gradle dotnet docker php composer'),
  ...toolsThatAppear('asVariable'),
]);
/** Where programs lie that are installed or built. */
export const OUTPUT_FOLDER = /(?:^|\/)(?:node_modules|vendor|\.?venv|dist|build|out|target|tmp)\//;
/** Where a repository keeps scripts, so that one of them is not made on the way. */
export const usualFoldersOf = (agents: readonly { ownFolders?: readonly string[] }[]): ReadonlySet<string> =>
  new Set([
    ...wordsOf('script scripts bin tools hack ci dev src test tests hooks .github .husky .githooks .agents'),
    ...agents.flatMap(({ ownFolders = [] }) => ownFolders),
  ]);

/** `python3.12`, `node.exe` and `gradlew.bat` go by their plain names. */
export const plainProgram = (name: string): string =>
  name.replace(/\.(?:exe|cmd|bat|phar)$/, '').replace(/^(python|pypy|pip|tclsh)[\d.]+$/, '$1');

export function programOfVariable(written: string): string | undefined {
  const guess = written.toLowerCase().replace(/[${}]|_(?:bin|cmd|exe|command)\b/g, '');
  return NAMED_BY_VARIABLE.has(guess) ? guess : undefined;
}

/** The program that a file of an installed package stands for. */
export const programOfDependency = (path: string): string | undefined =>
  path.includes('node_modules/') ? baseName(path).replace(/\.\w+$/, '') : undefined;

/** A link to this file installs the program of the link's name, and starts it. */
export const isShim = (path: string): boolean => baseName(path) === 'hermit';

/** The source from which Autoconf would have written a script. */
export const generatorInputOf = (path: string): string => `${path}.ac`;

/** A comment at the top of a script that is meant for a tool or a lawyer. */
export const DIRECTIVE_COMMENT = /shellcheck|copyright|licen[sc]e|spdx|frozen_/i;
