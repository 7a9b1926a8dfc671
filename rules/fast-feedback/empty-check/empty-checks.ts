import type { Command, Facts, Step, Task } from '../../../core/unstable.js';
import {
  defineAnalysis,
  ecosystemOfRunner,
  groupBy,
  onlyPrintsText,
  type ToolRun,
  uniqueBy,
  WHOLE,
  WITH_DOC_TESTS,
  wordsInName,
  wordsOf,
} from '../../../core/unstable.js';

/** A command that is named like a check and checks nothing. */
interface EmptyCheck {
  command: Command;
  /** The task's command, or the CI job's name. */
  name: string;
  /** The test runner that finds no tests. Undefined when the command only prints. */
  runner?: ToolRun;
}

const TEST_WORDS = ['test', 'tests'];
const CHECK_WORDS = [...TEST_WORDS, 'lint', 'check', 'typecheck', 'verify', 'validate'];
const PART_WORDS = wordsOf('unit integration e2e all ci type types js ts css py');
const IDLE_PROGRAM =
  /^(?:node -e|python3? -c) "?(?:process\.exit\(0\)|pass|(?:console\.log|print)\('[^']{0,200}'\))"?$/;
const SCRIPT_CALL = /^(?:(?:ba)?sh )?[\w./-]{1,200}$/;
const SET_UP_ACTION = /checkout|setup|cache/;
/** A file this short that showed no test has none in a style that is unknown here. */
const LONGEST_PLACEHOLDER = 200;

function onlyPrints(step: Step): boolean {
  if (!('text' in step)) return false;
  return IDLE_PROGRAM.test(step.text.trim()) || onlyPrintsText(step.text);
}

/** What a task does. Where it only calls one script, that is the script's text. */
function bodyOf(task: Task, { scripts }: Command, { files, knowledge }: Facts): readonly Step[] {
  const { location, directory } = task;
  const textOf = (path: string) => [{ text: files.text(path) ?? '', location, directory }];
  if (task.runner === 'script') return textOf(location.path);
  const runner = knowledge.taskRunners.find(({ id }) => id === task.runner);
  const steps = runner?.expand({ argv: wordsOf(task.command), env: {}, directory }, files)?.steps ?? [];
  const onlyCalls = steps.every((step) => 'text' in step && SCRIPT_CALL.test(step.text.trim()));
  return onlyCalls && steps.length === 1 && scripts.length === 1 ? scripts.flatMap(textOf) : steps;
}

/** `lint`, `test:unit` and `type-check` promise a check. `test:help` and `check-env` do not. */
function promisesCheck(name: string): boolean {
  const words = wordsInName(name).filter((word) => !PART_WORDS.includes(word));
  return words.length === 1 && CHECK_WORDS.includes(words[0] ?? '');
}

function printingTasks(facts: Facts): EmptyCheck[] {
  return facts.commands.all.flatMap((command) => {
    const { task } = command;
    if (!task || command.side || !promisesCheck(task.name)) return [];
    if (command.runs.some(({ argv }) => !IDLE_PROGRAM.test(argv.join(' ')))) return [];
    // A workspace's member may have a placeholder so that a command for all members passes over it.
    const isForTests = wordsInName(task.name).some((word) => TEST_WORDS.includes(word));
    const isCovered = facts.validation.runs.some(({ tests }) => (tests !== undefined) === isForTests);
    if (task.directory !== '' && isCovered) return [];
    const body = bodyOf(task, command, facts);
    return body.length > 0 && body.every(onlyPrints) ? { command, name: task.command } : [];
  });
}

function printingJobs({ commands, ci }: Facts): EmptyCheck[] {
  const namesakes = groupBy(ci.jobs, ({ name }) => name);
  return [...groupBy(commands.all, ({ job }) => job)].flatMap(([job, steps]) => {
    if (!job || !wordsInName(job.name).some((word) => CHECK_WORDS.includes(word))) return [];
    // Such jobs sum others up, or stand in for a required one that was skipped.
    const isStandIn = job.needs.length > 0 || job.route || job.condition || namesakes.get(job.name)?.length !== 1;
    const work = job.steps.filter(({ run }) => 'text' in run || !SET_UP_ACTION.test(run.argv[0] ?? ''));
    const command = steps.find(({ local }) => local);
    return command && !isStandIn && work.every(({ run }) => onlyPrints(run)) ? { command, name: job.name } : [];
  });
}

/** Examples in documentation comments are tests too, and are not opened. */
function mayRunExamples(run: ToolRun, facts: Facts): boolean {
  const ecosystem = ecosystemOfRunner(run, facts);
  return !ecosystem || WITH_DOC_TESTS.includes(ecosystem) || run.argv.some((word) => word.includes('doctest'));
}

function runnersWithoutTests(facts: Facts): EmptyCheck[] {
  const { commands, tests, files } = facts;
  const mayHoldTests = (path: string) =>
    files.isOutOfSight(path) || ((files.peek(path) ?? '').length > LONGEST_PLACEHOLDER && !tests.hollowIn(path));
  if (tests.inspected.length > 0 || files.submodules.length > 0 || tests.candidates.some(mayHoldTests)) return [];
  const isNamedLikeTest = (path: string) => !files.isOwn(path) && /[._](?:test|spec)\.|\/test_/.test(path);
  if (files.all.some(isNamedLikeTest)) return [];
  const isOwnWork = ({ origin }: Command) => origin === 'task' || origin === 'ci';
  const idle = commands
    .runs('test')
    .filter((run) => isOwnWork(run.command) && !run.conditional && !run.effects.includes('build'))
    .filter((run) => !mayRunExamples(run, facts));
  return uniqueBy(idle, ({ tool }) => tool).map((runner) => ({
    command: runner.command,
    name: runner.command.text,
    runner,
  }));
}

const emptyChecksOf = defineAnalysis('empty checks', (facts) => [
  ...printingTasks(facts),
  ...printingJobs(facts),
  ...runnersWithoutTests(facts),
]);

/** The whole repository is judged, since with the work for siblings left out a command would only seem to be empty. */
export function findEmptyChecks(facts: Facts): EmptyCheck[] {
  const inView = groupBy(facts.commands.all, ({ location }) => location);
  return emptyChecksOf(facts.through(WHOLE)).filter(({ command, runner }) =>
    inView.get(command.location)?.some(({ runs }) => !runner || runs.some(({ argv }) => argv === runner.argv)),
  );
}
