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
const CUSTOMARY_TASKS = wordSet('build test check lint');

export const isWholeCommand = (word: string): boolean => WHOLE_COMMANDS.has(word) || WHOLE_PATH.test(word);

/** Whether it can only be a task's name, whereas "make sure" and "just run" are English. */
export const isCustomaryTask = (name: string): boolean => CUSTOMARY_TASKS.has(name);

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
