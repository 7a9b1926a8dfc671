import { runnerOf } from '../../catalog/runners/look-up.js';
import { layerNamedBy } from '../../catalog/tests/layers.js';
import { FORWARDS_ARGUMENTS, HOOK_RUN, ON_CHANGED_FILES, PASSES_FILTER } from '../../catalog/tools/traits.js';
import type { Effect } from '../../catalog/tools/types.js';
import { memoize, memoizeWeakly, unique, uniqueBy } from '../../collections.js';
import { isWithin, joinPath } from '../../paths.js';
import { isAssignment, splitAssignment } from '../../syntax/shell/arguments.js';
import { wordsOf } from '../../text.js';
import type { Command, CommandRun } from '../commands/types.js';
import type { Facts } from '../types.js';
import { namedLayer } from './runs.js';
import type { ValidationRun } from './types.js';

const NAMES_THE_LINE: readonly Effect[] = [
  'lint',
  'format-check',
  'type-check',
  'strict-compile',
  'architecture-check',
  'sast',
];
const CHOICE = /path\/to|[ /][<[][\w-]{0,20}(?:file|test|spec|path|pattern)[\w-]{0,20}[>\]]/i;
const FILTER_FLAG = /^--(?!coverage)[a-z-]{0,20}filter\b/;
const FILTER_VARIABLE = /^(?:\w{1,20}_)?(?:FILTER|PATTERN|GREP|FOCUS)$|^(?:TESTS?|TEST_?(?:NAME|FILE|CASE))$/;
const EVERY_FILE = /--all\b|\s-a\b/;

/** CI makes its checks available, but not their variants: those must be defined or spelled out. */
export const isOffered = ({ command }: Pick<CommandRun, 'command'>): boolean =>
  command.origin !== 'ci' && command.origin !== 'manifest';

const listsStaged = memoizeWeakly(({ runs }: Command) =>
  runs.some(({ argv }) => argv[0] === 'git' && argv.some((word) => /^--(?:cached|staged)$/.test(word))),
);

function checksOnlyChanges({ chain, command }: ValidationRun): boolean {
  const isHookRun = (text: string) => HOOK_RUN.test(text) && !EVERY_FILE.test(text);
  if (chain.some(({ text }) => ON_CHANGED_FILES.test(text) || isHookRun(text))) return true;
  return command.origin === 'git-hook' && listsStaged(command);
}

/** A script that is one test file of several, and that a contributor can start. */
const isOneTestScript = ({ script, tests }: ValidationRun, facts: Facts): boolean =>
  script !== undefined &&
  script === tests?.location.path &&
  facts.files.isExecutable(script) &&
  facts.tests.candidates.length > 1;

/** A guide's `./path/to/package` or `<file>` leaves the choice to its reader. */
const leavesChoice = ({ command, tests }: ValidationRun): boolean =>
  command.origin === 'guidance' &&
  (CHOICE.test(command.text) || (tests !== undefined && PASSES_FILTER.test(command.text)));

/** A guide's `make test TEST=parser` picks tests through a variable, and some runners have a flag of their own. */
function setsFilter({ command, tests, argv, env }: ValidationRun): boolean {
  if (command.origin !== 'guidance' || !tests) return false;
  const typed = wordsOf(command.text).filter(isAssignment).map(splitAssignment);
  const variables = typed.length > 0 ? [...typed, ...Object.entries(env)] : [];
  const picks = ([name, value]: [string, string]) =>
    FILTER_VARIABLE.test(name) && /^[^\d$]/.test(value) && value !== 'true';
  return variables.some(picks) || argv.some((word) => FILTER_FLAG.test(word));
}

/** A task that is written to hand its arguments to the test runner lets its caller pick a test. */
function forwardsArguments(
  { tests, command, location }: ValidationRun,
  linesOf: (path: string) => string[],
  { knowledge }: Facts,
): boolean {
  if (!tests || command.origin !== 'task') return false;
  // A task that calls a script is given no arguments by that script's `$@`.
  if (runnerOf(command.task, knowledge)?.takesOnlyVariables && location.path !== command.location.path) return false;
  return FORWARDS_ARGUMENTS.test(linesOf(location.path)[location.line - 1] ?? '');
}

/** Whether the caller's own words reach the tool. A task that is wired to one file leaves no choice, and shows the least. */
function isTyped({ command, argv }: ValidationRun): boolean {
  const given = argv.join(' ');
  const lastOption = / -\S{1,40} \S{1,200}$/.exec(command.text)?.[0];
  return command.text.includes(argv.at(-1) || given) || (lastOption !== undefined && given.includes(lastOption));
}

export function focusedRuns(runs: readonly ValidationRun[], facts: Facts): ValidationRun[] {
  const linesOf = memoize((path: string) => facts.files.peek(path)?.split('\n') ?? []);
  const offered = runs.filter(isOffered);
  const shown = offered.filter((run) => (run.focused && isTyped(run)) || leavesChoice(run) || setsFilter(run));
  return unique([
    ...shown.filter(({ tests }) => tests),
    ...offered.filter((run) => forwardsArguments(run, linesOf, facts) || checksOnlyChanges(run)),
    ...shown,
    ...offered.filter((run) => run.focused || isOneTestScript(run, facts)),
  ]);
}

/** Whether the run names a folder that holds its own tests, and not those of the other. */
function namesOtherFolder(run: ValidationRun, other: ValidationRun): boolean {
  const holds = ({ tests }: ValidationRun, folder: string) => isWithin(tests?.location.path ?? '', folder);
  const folders = run.argv.slice(1).flatMap((word) => joinPath(run.directory, word) || []);
  return folders.some((folder) => holds(run, folder) && !holds(other, folder));
}

/** Whether the run names one project with tests, and another of its kind has tests too. */
function picksOneProject({ argv, directory, tests }: ValidationRun, facts: Facts): boolean {
  const own = tests && facts.projects.owning(tests.location.path);
  if (!own || !argv.slice(1).some((word) => joinPath(directory, word) === own.directory)) return false;
  const others = facts.projects.all.filter((other) => other !== own && other.ecosystem === own.ecosystem);
  return others.some(
    (other) =>
      !isWithin(other.directory, own.directory) &&
      !isWithin(own.directory, other.directory) &&
      facts.tests.under(other.directory).length > 0,
  );
}

export function quickRuns(
  runs: readonly ValidationRun[],
  focused: readonly ValidationRun[],
  facts: Facts,
): ValidationRun[] {
  const slower = uniqueBy(
    runs.filter(({ layer, tests }) => tests && (layer === 'integration' || layer === 'end-to-end')),
    ({ argv }) => argv.join(' '),
  );
  // The default suite leaves out tests that need another runner or a build tag, or lie elsewhere.
  const leavesSomeOut = (run: ValidationRun) =>
    slower.some(
      (other) =>
        other.tool !== run.tool || other.argv.some((word) => /^--?tags\b/.test(word)) || namesOtherFolder(run, other),
    );
  const isQuick = (run: ValidationRun) => {
    if (run.layer === 'static') return run.effects.some((effect) => NAMES_THE_LINE.includes(effect));
    const isUnitOnly =
      layerNamedBy(run.argv.slice(1).join(' ')) === 'unit' ||
      namedLayer({ ...run, layer: undefined }, run.command) === 'unit';
    return (
      run.layer === 'unit' && (isUnitOnly || leavesSomeOut(run) || (isOffered(run) && picksOneProject(run, facts)))
    );
  };
  const alone = runs.filter((run) => run.local && run.separate && isQuick(run));
  return unique([...alone.filter(({ tests }) => !tests), ...alone, ...focused.filter(({ tests }) => tests)]);
}
