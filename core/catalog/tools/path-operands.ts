// Tools that are told which files to work on.
import { baseName, extensionOf, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { wordsOf } from '../../text.js';
import { hasFlag, mayTakeValue } from './arguments.js';
import { list } from './rows.js';
import type { Idleness, Invocation } from './types.js';

const TAKE_PATHS = list(`eslint, oxlint, prettier, stylelint, biome check, biome lint, biome ci, biome format, ruff,
  ruff check, ruff format, flake8, mypy, pylint, pyright, black, isort, bandit, pytest, jest, vitest, mocha, node,
  rubocop, rspec, phpcs, phpunit, shellcheck, yamllint, markdownlint, markdownlint-cli2, go vet, go test, staticcheck,
  golangci-lint run`);
/** With one of these, finding no file is no failure. */
const TOLERANT = list(`--no-error-on-unmatched-pattern, --no-errors-on-unmatched, --allow-empty-input,
  --passWithNoTests, --pass-with-no-tests`);
const SWITCHES = [...TOLERANT, ...wordsOf('--check --write --fix --test --strict --quiet --cache --ci -q -v -race')];
const MODES = ['run', 'watch'];
/** They pass on a folder that holds no file of their language. */
const ONLY_PYTHON = list('ruff, ruff check, ruff format, flake8, black, isort, bandit');
const PYTHON_FILES = ['.py', '.pyi', '.ipynb', '.toml', ''];
const PLAIN_PATH = /^[\w.][\w./*-]*$/;

/** The part of a path before its first wildcard, without `./`. */
const fixedPartOf = (word: string): string =>
  (word.split(/\*|\.\.\./, 1)[0] ?? '').replace(/^(?:\.\.?(?:\/|$))+/, '').replace(/\/$/, '');

/** It may be meant from another folder, as part of a path, or as the name of a module. */
function mayNameFile(word: string, { directory }: Invocation, files: Files): boolean {
  const fixed = fixedPartOf(word);
  const path = joinPath(directory, fixed);
  if (path === undefined || files.isIgnored(path) || files.isOutOfSight(path) || files.exists(path)) return true;
  const spellings = [fixed, fixed.replaceAll('.', '/')].map((each) => each.toLowerCase());
  return files.all.some((other) => spellings.some((each) => other.toLowerCase().includes(each)));
}

function holdsNoPython(folder: string | undefined, files: Files): boolean {
  if (!folder || !files.isDirectory(folder) || files.isSymlink(folder) || files.submodules.length > 0) return false;
  const isPython = (path: string) => PYTHON_FILES.includes(extensionOf(path));
  // The folder may be meant from another project.
  return !files.all.some((path) => `/${path}`.includes(`/${baseName(folder)}/`) && isPython(path));
}

export function readsNoFile(tool: string, call: Invocation, files: Files): Idleness | undefined {
  if (!TAKE_PATHS.includes(tool)) return undefined;
  const { argv } = call;
  const isWord = (word: string, index: number) =>
    index > 0 && !word.startsWith('-') && ![...wordsOf(tool), ...MODES].includes(word);
  const isOperand = (word: string, index: number) =>
    isWord(word, index) && (!mayTakeValue(argv[index - 1]) || SWITCHES.includes(argv[index - 1] ?? ''));
  const operands = argv.filter(isOperand);
  if (operands.length === 0 || !operands.every((word) => PLAIN_PATH.test(word))) return undefined;
  const words = argv.filter((word, index) => isWord(word, index) && !/^\d+$/.test(word));
  if (ONLY_PYTHON.includes(tool) && words.every((word) => holdsNoPython(joinPath(call.directory, word), files))) {
    return { cause: `\`${operands.join(' ')}\` holds no Python file`, passes: true };
  }
  // What follows a flag may be an operand too, and an operand may be a further value of the flag.
  const isLeading = argv.slice(1, argv.findIndex(isOperand)).every((word, index) => !isWord(word, index + 1));
  if (!isLeading || words.some((word) => !PLAIN_PATH.test(word) || mayNameFile(word, call, files))) return undefined;
  return { cause: `no file matches \`${operands.join(' ')}\``, passes: hasFlag(call, ...TOLERANT) };
}
