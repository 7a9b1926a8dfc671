import type { Lexicon } from '../../catalog/languages/types.js';
import { layerNamedBy, wordsInName } from '../../catalog/tests/layers.js';
import { STARTS_NO_FUZZER } from '../../catalog/tools/traits.js';
import { type Effect, RULE_CHECKS, SECURITY_CHECKS } from '../../catalog/tools/types.js';
import { groupBy, memoizeWeakly, unique } from '../../collections.js';
import type { Layer, TestLayer } from '../../model/taxonomy.js';
import { baseName } from '../../paths.js';
import type { Command, CommandRun } from '../commands/types.js';
import type { TestFile } from '../tests/types.js';
import type { Facts } from '../types.js';
import { hiddenTestRun } from './hidden-runs.js';
import { createMerit } from './merit.js';
import { smokeRunOf } from './smoke.js';
import type { AnyRun } from './tests-behind.js';
import type { ValidationRun } from './types.js';

const STATIC: readonly Effect[] = [...RULE_CHECKS, ...SECURITY_CHECKS];
/** In a path these name a module, but a task that sets such tests apart does so because they need a server. */
const NEEDS_SERVER = /\btests? (?:database|db|int)\b|\b(?:database|db|int) tests?\b/;

export const isStatic = (run: AnyRun): boolean => run.effects.some((effect) => STATIC.includes(effect));

/** Where each name and script stands in a command. One command may pass thousands of tasks, as in a workspace. */
const orderIn = memoizeWeakly(({ tasks, scripts }: Command) => ({
  tasks: new Map(tasks.map(({ name }, index) => [name, index])),
  scripts: new Map(scripts.map((path, index) => [path, index])),
}));

const inOrder = (names: readonly string[], order: ReadonlyMap<string, number>): string[] =>
  unique(names)
    .filter((name) => order.has(name))
    .sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0));

/** The layer that the run's arguments name, or else the task, script or folder that it runs in. */
export function namedLayer(run: AnyRun, command: Command): TestLayer | undefined {
  const order = orderIn(command);
  const tasks = inOrder(
    run.chain.flatMap(({ text }) => text.split(' ')),
    order.tasks,
  );
  // A task for unit tests names another layer only to leave it out.
  if (layerNamedBy(tasks.at(-1) ?? '') === 'unit') return 'unit';
  if (run.layer && run.layer !== 'static') return run.layer;
  const switches = Object.keys(run.env).filter((name) => /TEST/.test(name));
  const scripts = inOrder(
    run.chain.map(({ path }) => path),
    order.scripts,
  ).map(baseName);
  const names = [...tasks.toReversed(), ...scripts, ...switches, run.directory];
  const needsServer = (name: string) => NEEDS_SERVER.test(wordsInName(name).join(' '));
  return unique(names).map(layerNamedBy).find(Boolean) ?? (tasks.some(needsServer) ? 'integration' : undefined);
}

/** A line of a CI step or of a guide can be copied and run without its neighbours. */
const standsAlone = ({ location }: AnyRun, command: Command): boolean =>
  (command.origin === 'ci' || command.origin === 'guidance') && location.path === command.location.path;

/** A job's name tells the layer only where such tests exist, since the job may just run the one suite again. */
function layerOfJob({ job }: Command, { tests }: Facts): TestLayer | undefined {
  const named = job && layerNamedBy(job.name);
  return named && tests.inspected.some(({ layer }) => layer === named) ? named : undefined;
}

/** Whether a build tool runs the check on its way to the tests, as a strict compiler is run. */
const isOnTheWay = (check: AnyRun, test: AnyRun): boolean =>
  check.chain.length > test.chain.length &&
  test.chain.every(({ path, line }, index) => check.chain[index]?.path === path && check.chain[index]?.line === line);

type Placed = 'command' | 'local' | 'preMerge' | 'separate';
type TestFinder = (run: AnyRun) => TestFile | undefined;

function runsOf(
  command: Command,
  facts: Facts,
  testsBehind: TestFinder,
  checks: readonly CommandRun[],
): ValidationRun[] {
  const counted = new Set(checks.map(({ argv }) => argv));
  const hidden = hiddenTestRun(command, facts);
  const smoke = hidden ? undefined : smokeRunOf(command, facts);
  const real = [...command.runs, ...(hidden ? [hidden] : [])].flatMap((run): Omit<ValidationRun, Placed>[] => {
    const tests = testsBehind(run);
    if (!tests && run === smoke) return [{ ...run, layer: 'end-to-end' }];
    if (!tests && !counted.has(run.argv)) return [];
    const ownLayer = tests && run.script === tests.location.path ? tests.layer : 'unit';
    const layer: Layer = tests ? (namedLayer(run, command) ?? layerOfJob(command, facts) ?? ownLayer) : 'static';
    return [{ ...run, layer, tests }];
  });
  const suite = real.find(({ tests }) => tests);
  const chosen = real.filter((run) => run.tests || !suite || !isOnTheWay(run, suite));
  const isOneLayer = unique(chosen.map(({ layer }) => layer)).length === 1;
  const alone = new Set(isOneLayer ? chosen : []);
  const { local, preMerge } = command;
  return real.map((run) => ({
    ...run,
    command,
    local,
    preMerge,
    separate: alone.has(run) || standsAlone(run, command),
  }));
}

/** Best first. */
export function validationRuns(facts: Facts, testsBehind: TestFinder, lexicon: Lexicon): ValidationRun[] {
  const meritOf = createMerit(facts, lexicon);
  const checks = groupBy(facts.commands.runs(...STATIC), ({ command }) => command);
  // An end-to-end or fuzz package may be a project on the side, but it tests the product.
  const counts = ({ command, tests, layer, tool, directory }: ValidationRun) => {
    // A package's ordinary test command starts no fuzzer.
    if (command.origin === 'manifest' && layer === 'fuzz') return false;
    if (layer === 'fuzz' && STARTS_NO_FUZZER.includes(tool) && baseName(directory) === 'fuzz') return false;
    return !command.side || (tests !== undefined && tests.layer !== 'unit');
  };
  // A workspace's members all imply the same command, and one of them is enough to show it.
  const implied = new Set<string>();
  const runs = facts.commands.all.flatMap((command) => {
    const isImplied = command.origin === 'manifest';
    if (isImplied && implied.has(command.text)) return [];
    const found = runsOf(command, facts, testsBehind, checks.get(command) ?? []).filter(counts);
    if (isImplied && found.some(({ tests }) => tests)) implied.add(command.text);
    return found.map((run) => ({ run, merit: meritOf(run) }));
  });
  return runs.sort((a, b) => b.merit - a.merit).map(({ run }) => run);
}
