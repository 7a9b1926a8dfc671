// What the spelling of a command line in guidance tells, before it is followed.

import { wordSet } from '../../text.js';
import { toolsThatAppear } from '../tools/built-in.js';

/** Programs that are a whole command by themselves. Any other single word is taken for a name. */
const WHOLE_COMMANDS = new Set([
  ...wordSet('make just rake tox nox rspec phpunit ctest yarn ninja mvn'),
  ...toolsThatAppear('asBareCommand'),
]);
/** A shell script, or a tool that a package manager installs. */
const WHOLE_PATH = /^\.\/.*\.sh$|^(?:\.\/)?(?:vendor\/bin|node_modules\/\.bin|\.venv\/bin)\/\w/;

export const isWholeCommand = (word: string): boolean => WHOLE_COMMANDS.has(word) || WHOLE_PATH.test(word);

/** Ordinary words that also name a program which is given nothing but flags and files. */
const EVERYDAY_NAMES = wordSet('flex bison black blue standard prettier pint prove tap tape trash swig busted typos');
const LINKING_WORDS = wordSet('is are was were has have will should must can does and or the');
/** Classes of a style sheet have colons, brackets and fractions. */
const BARE_WORD = /^[a-z][\w:%#[\]-]*(?:[./]\d+\]?)?[.,]?$/i;

/** Words that only start with a program's name, such as `flex items-center gap-2` or `pytest is the runner`. */
export function onlyResemblesCommand(text: string, isPlace: (word: string) => boolean): boolean {
  const [program = '', ...rest] = text.split(/\s+/);
  if (rest.length === 0) return false;
  if (LINKING_WORDS.has(rest[0] ?? '') && rest.length > 1) return true;
  return EVERYDAY_NAMES.has(program) && rest.every((word) => BARE_WORD.test(word)) && !rest.some(isPlace);
}

/** These only find the program, so the check is the same without them. */
const LAUNCHER = /^(?:(?:uv|poetry|pdm) run|npx|bundle exec) /;
const NAMES_FOLDER = /^\(?cd | (?:--prefix|--dir|--directory|--cwd|-C)[ =]/;

/** The same for two spellings of one command. */
export const shortFormOf = (text: string): string =>
  text.replace(LAUNCHER, '').replace(/^(npm|pnpm|yarn|bun) run /, '$1 ');

/** Whether the command says in which folder to work. */
export const namesFolder = (text: string): boolean => NAMES_FOLDER.test(text);

/** Removes all that the repository ignores, in any ecosystem. */
export const CLEAN_ANYWHERE = 'git clean -fdX';
