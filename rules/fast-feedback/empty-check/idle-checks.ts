// Commands that start a real tool, which then checks nothing.
import {
  BUILDS_BY_STEPS,
  type Command,
  type Effect,
  type Facts,
  hasWord,
  isEveryday,
  placeKey,
  type ToolRun,
  uniqueBy,
} from '../../../core/unstable.js';

const BUILDING: readonly Effect[] = ['build', 'type-check', 'strict-compile', 'install', 'generate', 'clean'];
const TEST_TASK = /^(?:tests?|(?:test[:_-])?unit)$/;

const isOwnWork = (command: Command): boolean =>
  !command.side && isEveryday(command) && (command.origin === 'task' || command.origin === 'ci');

/** One that fails for want of input says so itself. Those in CI come first, since their chain shows most. */
export function idleRunsOf({ commands }: Facts): ToolRun[] {
  const own = commands.all.filter(isOwnWork).toSorted((a, b) => Number(b.preMerge) - Number(a.preMerge));
  const idle = own.flatMap(({ runs }) =>
    runs.filter((run) => run.idle?.passes && run.idle.for.some((effect) => effect !== 'fix')),
  );
  return uniqueBy(idle, ({ location, idle }) => `${placeKey(location)} ${idle?.cause}`);
}

const onlyBuilds = ({ effects, tool, argv }: ToolRun): boolean =>
  effects.length > 0 &&
  effects.every((effect) => BUILDING.includes(effect)) &&
  !BUILDS_BY_STEPS.test(tool) &&
  !hasWord(argv.join(' '), ['test', 'tests', 'spec']);

/** A package of a workspace that is tested elsewhere may have nothing but its build to try. */
export function buildingTestTasksOf({ commands, validation }: Facts): Command[] {
  const isTested = validation.runs.some(({ tests }) => tests);
  return commands.all.filter(({ task, side, runs, looseEnds }) => {
    if (!task || side || !TEST_TASK.test(task.name) || (task.directory !== '' && isTested)) return false;
    return looseEnds.length === 0 && runs.every(onlyBuilds) && runs.some(({ effects }) => effects.includes('build'));
  });
}
