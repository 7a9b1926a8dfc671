// The targets that `add_custom_target` defines. CMake is not evaluated: its calls are read by pattern.
import { groupBy, memoizeWeakly } from '../../collections.js';
import { baseName } from '../../paths.js';
import { withoutComments } from '../../syntax/comments.js';
import type { Files } from '../../syntax/files.js';
import { parseArguments } from '../../syntax/shell/arguments.js';
import { enclosed } from '../../syntax/source-text.js';
import { lineFinder, wordSet } from '../../text.js';
import { callAt, ownFiles } from '../runners/support.js';
import type { Call, Task, TaskRunner } from '../runners/types.js';

const CALL = /\b(add_custom_target|find_program) ?\(/gi;
const ARGUMENT = /"([^"]{0,2000})"|\S+/g;
const VARIABLE = /^\$\{(\w+)\}$/;
const KEYWORDS = wordSet(`ALL COMMAND DEPENDS BYPRODUCTS WORKING_DIRECTORY COMMENT JOB_POOL VERBATIM USES_TERMINAL
  COMMAND_EXPAND_LISTS SOURCES`);
const MOST_FILES = 200;

interface Target {
  task: Task;
  steps: Call[];
}

function callsIn(files: Files, path: string) {
  const code = withoutComments(files.peek(path) ?? '', 'hash');
  const lineAt = lineFinder(code);
  return [...code.matchAll(CALL)].map(({ 0: head, 1: kind = '', index }) => {
    const written = [...enclosed(code, index + head.length - 1).matchAll(ARGUMENT)];
    const [name = '', ...words] = written.map(([word, quoted]) => quoted ?? word);
    return { isTarget: /target$/i.test(kind), name, words, location: { path, line: lineAt(index) } };
  });
}

/** The first command needs no keyword before it. */
function commandsIn(words: readonly string[]): string[][] {
  const commands: string[][] = [[]];
  let isCommand = true;
  for (const word of words) {
    if (word === 'COMMAND') commands.push([]);
    if (KEYWORDS.has(word)) isCommand = word === 'COMMAND' || word === 'ALL';
    else if (isCommand) commands.at(-1)?.push(word);
  }
  return commands.filter((argv) => argv.length > 0);
}

const targetsOf = memoizeWeakly((files: Files) => {
  const modules = files.isFile('CMakeLists.txt') ? files.own.filter((path) => path.endsWith('.cmake')) : [];
  const paths = [...ownFiles(files, 'CMakeLists.txt').slice(0, MOST_FILES), ...modules.slice(0, MOST_FILES)];
  const calls = paths.flatMap((path) => callsIn(files, path));
  const searches = calls.filter(({ isTarget }) => !isTarget);
  const programs = new Map(searches.map(({ name, words }) => [name, words.find((word) => word !== 'NAMES')]));
  const targets = calls
    .filter(({ isTarget, name }) => isTarget && !name.includes('$'))
    .map(({ name, words, location }): Target => {
      const steps = commandsIn(words).map(([first = '', ...rest]) => {
        const program = programs.get(VARIABLE.exec(first)?.[1] ?? '') ?? first;
        return { ...callAt(location, '', [baseName(program), ...rest]), doubtful: true };
      });
      const command = `cmake --build build --target ${name}`;
      return { task: { runner: 'cmake', name, command, directory: '', location }, steps };
    })
    // A target that only echoes, copies or starts what was built is no more than a part of the build.
    .map((target) => ({ ...target, steps: target.steps.filter(({ argv }) => !argv[0]?.includes('$')) }))
    .filter(({ steps }) => steps.length > 0);
  return groupBy(targets, ({ task }) => task.name);
});

export const cmake: TaskRunner = {
  id: 'cmake',
  programs: ['cmake'],
  tasks: () => [],
  expand({ argv }, files) {
    const names = parseArguments(argv.slice(1), ['--target', '-t']).values('--target', '-t');
    const targets = names.flatMap((name) => targetsOf(files).get(name)?.[0] ?? []);
    if (targets.length === 0) return undefined;
    return { steps: targets.flatMap(({ steps }) => steps), tasks: targets.map(({ task }) => task), alsoTool: true };
  },
};
