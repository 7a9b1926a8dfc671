// What the spelling of a command line in guidance tells, before it is followed.

import { wordSet } from '../../text.js';
import { toolsThatAppear } from '../tools/built-in.js';
import { isProjectFile } from './paths.js';

/** Programs that are a whole command by themselves. Any other single word is taken for a name. */
const WHOLE_COMMANDS = new Set([
  ...wordSet('make just rake tox nox rspec phpunit ctest yarn ninja mvn'),
  ...toolsThatAppear('asBareCommand'),
]);
/** A shell script, or a tool that a package manager installs. */
const WHOLE_PATH = /^\.\/.*\.sh$|^(?:\.\/)?(?:vendor\/bin|node_modules\/\.bin|\.venv\/bin)\/\w/;
/** Their arguments are things to make, to remove or to fetch, or are no paths of this checkout. */
const UNCHECKED_PROGRAMS = new Set(
  `mkdir touch cp mv rm rmdir ln tee echo printf export git gh glab curl wget ssh scp rsync tar zip unzip docker podman
  kubectl helm aws gcloud az brew test [ [[ if sed awk grep rg find open`.split(/\s+/),
);
const MAKING_WORD = /^(?:new|init|create|generate|gen|add|install|get|clone|scaffold|make:\w+)$/;
const OUTPUT_OPTION =
  /^(?:\d?>>?|-o|-[\w-]{0,40}(?:out|dest|target|report|log|save|write|profile|exclude|ignore)[\w-]{0,40})$/;
const LEAVES_CHECKOUT = /(?:^|[\s(])(?:(?:cd|pushd) +["']?[~/$<]|git clone |docker (?:exec|run) )/;
const INTERPRETER = /^(?:python3?|node|tsx|bash|sh|zsh|ruby|php|perl|pwsh)$/;
const INPUT_OPTIONS = ['-r', '-f', '--file', 'cp'];

const RUNNER_FILES = [
  {
    call: /^make (?:build|test|check|lint)$/,
    names: `Makefile GNUmakefile Makefile.in Makefile.am Makefile.PL CMakeLists.txt configure configure.ac config.m4
      premake5.lua .qmake.conf`.split(/\s+/),
  },
  {
    call: /^task (?:build|test|check|lint)$/,
    names: ['Taskfile', 'taskfile', 'Taskfile.dist'].flatMap((name) => [`${name}.yml`, `${name}.yaml`]),
  },
  { call: /^just (?:build|test|check|lint)$/, names: ['justfile', '.justfile'] },
  {
    call: /^(?:npm|pnpm|yarn) (?:run )?(?:build|test|lint)$/,
    names: ['package.json', 'package.yaml', 'package.json5'],
  },
];

export const isWholeCommand = (word: string): boolean => WHOLE_COMMANDS.has(word) || WHOLE_PATH.test(word);

/** Whether the text goes on in another folder, checkout or container. */
export const leavesCheckout = (text: string): boolean => LEAVES_CHECKOUT.test(text);

/** What a command does with one of its words, were that a path. `made` is also what it removes or fetches. */
export function useOfWord(words: readonly string[], index: number): 'run' | 'read' | 'made' | 'given' {
  const [program = '', previous = ''] = [words[0], words[index - 1]];
  if (index === 0) return 'run';
  if (INPUT_OPTIONS.includes(previous) && isProjectFile(words[index] ?? '') && program !== 'rm') return 'read';
  const makesItsArguments = UNCHECKED_PROGRAMS.has(program) || words.slice(1, 4).some((word) => MAKING_WORD.test(word));
  if (makesItsArguments || OUTPUT_OPTION.test(previous)) return 'made';
  return INTERPRETER.test(previous) ? 'run' : 'given';
}

/** For a customary call such as `make test`: the files that would define its task, or generate what does. */
export const runnerFilesFor = (command: string): readonly string[] | undefined =>
  RUNNER_FILES.find(({ call }) => call.test(command))?.names;

/** These only find the program, so the check is the same without them. */
const LAUNCHER = /^(?:(?:uv|poetry|pdm) run|npx|bundle exec) /;
const NAMES_FOLDER = /^\(?cd | (?:--prefix|--dir|--directory|--cwd|-C)[ =]/;

/** The same for two spellings of one command. */
export const shortFormOf = (text: string): string =>
  text.replace(LAUNCHER, '').replace(/^(npm|pnpm|yarn|bun) run /, '$1 ');

/** Whether the command says in which folder to work. */
export const namesFolder = (text: string): boolean => NAMES_FOLDER.test(text);
