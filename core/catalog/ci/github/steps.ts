import { groupBy, uniqueBy } from '../../../collections.js';
import type { ChainLink } from '../../../model/evidence.js';
import { directoryOf, relativePath } from '../../../paths.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Mask, Script, Step } from '../../runners/types.js';
import { afterFailure, type Budget, DEEPEST_INCLUDE, directoryFrom, firstOf, maskAt, wholeTextOf } from '../jobs.js';
import { isPowerShell, POWERSHELL } from '../shells.js';
import { type Situation, triggersOf } from '../situations.js';
import type { CiStep, PathRoute } from '../types.js';
import { awaitsNoOutput, isAlwaysTrue, needsFailure } from './conditions.js';
import {
  inputsOf,
  matrixVariants,
  mayRun,
  type Names,
  situationsWhere,
  substitute,
  truthIn,
  withValues,
} from './context.js';
import { routeBehind, type Surroundings } from './routing.js';
import { stepsIn } from './step-list.js';
import { FAILS } from './summary.js';
import { calledAction, inRepository, usesLink, withSharedPaths } from './targets.js';

/** What a list of steps inherits from its job, and from the steps that call it. */
export interface StepScope extends Surroundings {
  job: DataNode;
  names: Names;
  env: readonly [string, DataNode][];
  situations: readonly Situation[];
  via: readonly ChainLink[];
  budget: Budget;
  mask?: Mask;
  route?: PathRoute;
  condition?: string;
  /** The folder of the composite action that holds the steps. */
  actionFolder?: string;
  /** The values that the step's switches have in these situations. */
  switches?: ReadonlyMap<string, boolean | undefined>;
}

const SWITCH = /^(?:push|dry[-_]?run)$/i;

const POSIX_SHELLS = ['bash', 'sh', 'zsh'];
const OTHER_LANGUAGES = ['python', 'python3', 'node', 'perl', 'ruby', 'Rscript', 'julia'];

/** `continue-on-error` masks when it holds for proposed changes, or else in every situation. */
export function continueOnError(owner: DataNode, names: Names, situations: readonly Situation[]): Mask | undefined {
  const node = owner.get('continue-on-error');
  const proposals = situations.filter(({ trigger }) => trigger === 'proposal');
  const relevant = proposals.length > 0 ? proposals : situations;
  const holds = node.exists && relevant.every((situation) => truthIn(node, names, situation) === true);
  return holds ? maskAt(node, 'continue-on-error') : undefined;
}

/** What a condition asks, as written. One that always holds asks nothing. */
export const askedBy = (guard: DataNode): string | undefined => (isAlwaysTrue(guard) ? undefined : guard.string());

/** Set when a condition keeps a step or a job from every run that would otherwise pass. */
export const maskOf = (guard: DataNode, job: DataNode, around: Surroundings): Mask | undefined =>
  needsFailure(guard) ? afterFailure(guard, 'if: failure()') : awaitsNoOutput(guard, job, around);

function isOutcomeEnforced(step: DataNode, { steps, job }: StepScope): boolean {
  const id = step.get('id').string();
  if (!id) return false;
  const outcomes = [`steps.${id}.outcome`, 'steps.*.outcome'];
  const reads = (text: string) => outcomes.some((name) => text.includes(name));
  const isJudge = (text: string) => (reads(text) || text.includes(`steps.${id}.outputs`)) && FAILS.test(text);
  // A second try that can fail enforces the outcome too.
  const isRetry = (other: DataNode) =>
    reads(wholeTextOf(other.get('if'))) &&
    !other.get('continue-on-error').value &&
    ['run', 'uses'].every((key) => other.get(key).value === step.get(key).value);
  return (
    reads(wholeTextOf(job.get('outputs'))) ||
    stepsIn(steps).some((other) => isJudge(wholeTextOf(other)) || isRetry(other))
  );
}

function runSetting(step: DataNode, key: string, { job, workflow, steps }: StepScope): string | undefined {
  const isInAction = steps.path !== job.path;
  const defaults = isInAction ? [] : [job, workflow].map((owner) => owner.get('defaults', 'run', key));
  return firstOf(step.get(key), ...defaults)?.string();
}

function runsOnlyOnWindows({ job, names }: StepScope): boolean {
  const machine = wholeTextOf(job.get('runs-on'));
  if (!machine.includes('matrix.')) return /"windows/i.test(machine);
  const variants = matrixVariants(job.get('strategy', 'matrix'), machine, names);
  return variants.every((variant) => /"windows/i.test(substitute(machine, variant)));
}

function shellOptions(shell: string | undefined, scope: StepScope): Partial<Script> {
  if (shell === undefined) return runsOnlyOnWindows(scope) ? POWERSHELL : { errexit: true, pipefail: false };
  if (isPowerShell(shell)) return POWERSHELL;
  const [program = '', ...flags] = shell.split(' ');
  if (!POSIX_SHELLS.includes(program)) return { errexit: true, pipefail: true };
  if (flags.length === 0) return { errexit: true, pipefail: program === 'bash' };
  return { errexit: flags.some((flag) => /^-[a-df-z]*e/.test(flag)), pipefail: flags.includes('pipefail') };
}

function runOf(step: DataNode, outer: Names, scope: StepScope): Step | undefined {
  const { actionFolder } = scope;
  const actionPath = (from: string) => `./${relativePath(from, actionFolder ?? '')}`.replace(/\/$/, '');
  const namesIn = (directory: string): Names =>
    actionFolder === undefined ? outer : new Map([...outer, ['github.action_path', actionPath(directory)]]);
  const folder = (text = '') => inRepository(directoryFrom(substitute(text, namesIn(''))), scope);
  const written = runSetting(step, 'working-directory', scope) ?? '';
  const start = step.get('run').exists ? folder(written) : '';
  const names = namesIn(start);
  const fill = (node: DataNode) => substitute(node.string() ?? '', names);
  const env = Object.fromEntries(scope.env.map(([name, value]) => [name, fill(value)]));
  if (actionFolder !== undefined) env.GITHUB_ACTION_PATH = actionPath(start);
  const common = { env, mask: scope.mask };
  const uses = step.get('uses');
  if (uses.string()) {
    const inputs = step.get('with');
    const flags = inputs
      .entries()
      .map(([name, value]) => `--${name}=${scope.switches?.get(name) ?? fill(value).trim()}`);
    const directory = folder(firstOf(inputs.get('working-directory'), inputs.get('workdir'))?.string());
    const action = fill(uses).replace(/@.*/, '');
    return { ...common, argv: [action, ...flags], directory, location: uses.location };
  }
  const run = step.get('run');
  if (!run.string()) return undefined;
  const shell = runSetting(step, 'shell', scope);
  const doubtful = substitute(written, names).includes('$') || undefined;
  const place = { directory: start, location: run.textLocation, doubtful };
  const language = OTHER_LANGUAGES.find((name) => name === shell?.split(' ')[0]);
  if (language) return { ...common, ...place, argv: [language, '-c', fill(run)] };
  return { ...common, ...place, ...shellOptions(shell, scope), text: withSharedPaths(fill(run), scope) };
}

function compositeSteps(step: DataNode, names: Names, scope: StepScope): CiStep[] | undefined {
  const uses = step.get('uses');
  const path = calledAction(uses, scope);
  const action = path === undefined ? undefined : scope.files.yaml(path);
  if (!action?.get('runs', 'steps').exists) return undefined;
  const isCircle = [...scope.via, step].some((place) => place.path === path);
  if (isCircle || scope.via.length > DEEPEST_INCLUDE) return [];
  const inherited = [...names].filter(([name]) => name.startsWith('env.'));
  const start: Names = new Map([...inherited, ['github.action_path', `./${directoryOf(action.path)}`]]);
  return readSteps({
    ...scope,
    steps: action.get('runs', 'steps'),
    actionFolder: directoryOf(action.path),
    names: inputsOf(action.get('inputs'), step.get('with'), names, start),
    via: [...scope.via, usesLink(uses)],
  });
}

/** Actions that only wrap a command which is given as an input. */
const WRAPPERS = new Map([
  ['nick-fields/retry', 'command'],
  ['nick-invision/retry', 'command'],
  ['wandalen/wretry.action', 'command'],
  ['coactions/setup-xvfb', 'run'],
  ['gabrielbb/xvfb-action', 'run'],
  ['reactivecircus/android-emulator-runner', 'script'],
  ['devcontainers/ci', 'runCmd'],
  ['vmactions/freebsd-vm', 'run'],
  ['cross-platform-actions/action', 'run'],
]);

function unwrap(run: Step, step: DataNode, names: Names): Step {
  const input = 'argv' in run ? WRAPPERS.get(run.argv[0]?.toLowerCase() ?? '') : undefined;
  const command = step.get('with', input ?? '');
  const text = command.string();
  if (!text) return run;
  const { directory, env, mask } = run;
  return { text: substitute(text, names), location: command.textLocation, directory, env, mask };
}

/** What decides a step's work: its script, its inputs, and the variables that the script reads. */
function workOf(step: DataNode): DataNode[] {
  const script = step.get('run').string() ?? '';
  const isRead = (name: string) => script.includes(`$${name}`) || script.includes(`\${${name}}`);
  const variables = step.get('env').entries();
  return [step.get('run'), step.get('with'), ...variables.flatMap(([name, value]) => (isRead(name) ? [value] : []))];
}

function readStep(step: DataNode, outer: StepScope): CiStep[] {
  const guard = step.get('if');
  if (!outer.budget.spend() || !mayRun(guard, outer.names)) return [];
  const situations = situationsWhere(guard, outer.names, outer.situations);
  const ignored = continueOnError(step, outer.names, situations);
  const asked = askedBy(guard);
  const scope: StepScope = {
    ...outer,
    situations,
    switches: undefined,
    env: [...outer.env, ...step.get('env').entries()],
    mask: outer.mask ?? (ignored && !isOutcomeEnforced(step, outer) ? ignored : maskOf(guard, outer.job, outer)),
    route: routeBehind(asked ?? '', outer) ?? outer.route,
    condition: asked ?? outer.condition,
  };
  const group = step.get('parallel');
  if (group.exists) return group.items().flatMap((member) => readStep(member, scope));
  const used = workOf(step).map(wholeTextOf).join() + runSetting(step, 'working-directory', scope);
  const variants = matrixVariants(scope.job.get('strategy', 'matrix'), used, scope.names);
  const steps = splitBySwitches(step, scope).flatMap((part) =>
    variants.flatMap((variant) => variantSteps(step, withValues(variant, 'env', step.get('env').entries()), part)),
  );
  if (variants.length === 1) return steps;
  const variablesOf = ({ text, env = {} }: { text: string; env?: Step['env'] }) =>
    Object.entries(env).filter(([name]) => text.includes(name));
  const work = ({ run }: CiStep) => ('text' in run ? [run.text, variablesOf(run)] : run.argv);
  return uniqueBy(steps, (each) => JSON.stringify([each.run.location, each.run.directory, each.triggers, work(each)]));
}

/** An input such as `push: ${{ github.event_name != 'pull_request' }}` makes one step into two. */
function splitBySwitches(step: DataNode, scope: StepScope): StepScope[] {
  const inputs = step.get('with').entries();
  const switches = inputs.filter(([key, value]) => SWITCH.test(key) && value.string()?.includes('github.'));
  if (switches.length === 0 || scope.situations.length === 0) return [scope];
  const truths = (situation: Situation) => switches.map(([, value]) => truthIn(value, scope.names, situation));
  return [...groupBy(scope.situations, (each) => truths(each).join()).values()].map((situations) => {
    const values = truths(situations[0]);
    return { ...scope, situations, switches: new Map(switches.map(([key], index) => [key, values[index]])) };
  });
}

function variantSteps(step: DataNode, names: Names, scope: StepScope): CiStep[] {
  const nested = compositeSteps(step, names, scope);
  const run = nested ? undefined : runOf(step, names, scope);
  if (!run) return nested ?? [];
  const { via, condition, route } = scope;
  const name = step.get('name').string();
  return [{ name, run: unwrap(run, step, names), via, triggers: triggersOf(scope.situations), condition, route }];
}

export const readSteps = (scope: StepScope): CiStep[] => scope.steps.items().flatMap((step) => readStep(step, scope));
