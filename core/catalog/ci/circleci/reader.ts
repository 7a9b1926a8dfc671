import type { ChainLink } from '../../../model/evidence.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import {
  afterFailure,
  type Budget,
  createBudget,
  DEEPEST_INCLUDE,
  declaredCall,
  directoryFrom,
  filterAt,
  firstOf,
  flagsOf,
  inheritGates,
  linkAt,
  namedEntry,
  routeOf,
  startsBehind,
  stepOf,
  variablesOf,
  wholeTextOf,
  yamlFilesIn,
} from '../jobs.js';
import { isPowerShell, POWERSHELL } from '../shells.js';
import { commonSituations, type Situation, triggersOf } from '../situations.js';
import type { CiJobDraft, CiStep, PathRoute } from '../types.js';
import { dereference, type Parameters, passesFilters, substitute, truthIn } from './conditions.js';

interface Scope {
  config: DataNode;
  parameters: Parameters;
  situations: readonly Situation[];
  via: readonly ChainLink[];
  budget: Budget;
  env: Record<string, string>;
}

/** A job or a command of the file, or of an orb that is written inside it. */
function definitionOf(config: DataNode, kind: 'jobs' | 'commands', name: string): DataNode | undefined {
  const [orb = '', member = ''] = name.split('/');
  return firstOf(config.get(kind, name), config.get('orbs', orb, kind, member));
}

function bind(definition: DataNode, given: DataNode, outer: Parameters): Parameters {
  const bound = definition
    .get('parameters')
    .entries()
    .map(([name, declared]): [string, DataNode] => {
      const value = firstOf(given.get(name), given.get('matrix', 'parameters', name, 0)) ?? declared.get('default');
      return [`parameters.${name}`, dereference(value, outer)];
    });
  return new Map([...outer, ...bound]);
}

/** A member of a published orb, under the orb's real name, such as `circleci/node/test`. */
function orbCall(name: string, node: DataNode, settings: DataNode, scope: Scope): CiStep {
  const [alias = '', member] = name.split('/');
  const orb = scope.config.get('orbs', alias).string()?.replace(/@.*/, '');
  const call = declaredCall(orb ? `${orb}/${member}` : name, node.location, flagsOf(settings));
  return stepOf(call, triggersOf(scope.situations), scope.via);
}

function runStep(run: DataNode, { parameters, situations, via, env }: Scope): CiStep[] {
  const command = run.string() ? run : run.get('command');
  const text = command.string();
  if (!text) return [];
  const folder = substitute(run.get('working_directory').string() ?? '', parameters).replace(/^~\/[^/]*\/?/, '');
  const script = {
    text: substitute(text, parameters),
    location: command.textLocation,
    directory: directoryFrom(folder),
    env: { ...env, ...variablesOf(run.get('environment')) },
    pipefail: run.get('shell').string()?.includes('pipefail') ?? true,
    mask: run.get('when').value === 'on_fail' ? afterFailure(run.get('when'), 'when: on_fail') : undefined,
    ...(isPowerShell(run.get('shell').string()) ? POWERSHELL : {}),
  };
  return [{ ...stepOf(script, triggersOf(situations), via), name: run.get('name').string() }];
}

function conditionalSteps(block: DataNode, skipsOn: boolean, scope: Scope, depth: number): CiStep[] {
  const situations = scope.situations.filter(
    (each) => truthIn(block.get('condition'), scope.parameters, each) !== skipsOn,
  );
  if (situations.length === 0 && scope.situations.length > 0) return [];
  return readSteps(block.get('steps'), { ...scope, situations }, depth);
}

function readStep(step: DataNode, scope: Scope, depth: number): CiStep[] {
  const [name, settings] = namedEntry(step);
  if (name === 'run' || name === 'deploy') return runStep(settings, scope);
  if (name === 'steps') return readSteps(settings, scope, depth);
  if (name.startsWith('<<')) return readSteps(step, scope, depth);
  if (name === 'when' || name === 'unless') return conditionalSteps(settings, name === 'unless', scope, depth);
  const command = definitionOf(scope.config, 'commands', name);
  if (!command) return name.includes('/') ? [orbCall(name, step, settings, scope)] : [];
  const parameters = bind(command, settings, scope.parameters);
  return readSteps(command.get('steps'), { ...scope, parameters, via: [...scope.via, linkAt(step, name)] }, depth);
}

function readSteps(list: DataNode, scope: Scope, depth = 0): CiStep[] {
  const steps = depth > DEEPEST_INCLUDE ? [] : dereference(list, scope.parameters).items();
  return steps.flatMap((step) => (scope.budget.spend() ? readStep(step, scope, depth + 1) : []));
}

function readJob(entry: DataNode, outer: Scope, route?: PathRoute): CiJobDraft {
  const [id, settings] = namedEntry(entry);
  const job = definitionOf(outer.config, 'jobs', id);
  const isApproval = [settings, job].some((node) => node?.get('type').value === 'approval');
  const common = {
    name: settings.get('name').string() ?? id,
    triggers: triggersOf(outer.situations),
    needs: needsOf(entry),
    approval: isApproval ? entry.location : undefined,
    route,
  };
  if (!job) {
    const steps = isApproval ? [] : [orbCall(id, entry, settings, outer)];
    return { ...common, location: entry.location, steps, external: isApproval ? undefined : id };
  }
  const scope = {
    ...outer,
    parameters: bind(job, settings, outer.parameters),
    env: variablesOf(job.get('environment')),
  };
  const lists = [settings.get('pre-steps'), job.get('steps'), settings.get('post-steps')];
  const text = wholeTextOf(job);
  return {
    ...common,
    location: job.location,
    steps: lists.flatMap((list) => readSteps(list, scope)),
    oidc: /CIRCLE_OIDC_TOKEN|circleci run oidc/.test(text) ? job.location : undefined,
    services: job
      .get('docker')
      .items()
      .slice(1)
      .flatMap((service) => service.get('image').strings()),
    artifacts: job
      .get('steps')
      .items()
      .find((step) => namedEntry(step)[0].startsWith('store_'))?.location,
  };
}

const needsOf = (entry: DataNode): string[] =>
  namedEntry(entry)[1]
    .get('requires')
    .items()
    .map((need) => namedEntry(need)[0]);

function readWorkflow(workflow: DataNode, scope: Scope, route?: PathRoute): CiJobDraft[] {
  const { parameters } = scope;
  const scheduled = scope.situations
    .slice(0, 1)
    .map((each): Situation => ({ ...each, trigger: 'schedule', branch: each.base }));
  const started = (workflow.get('triggers').exists ? scheduled : scope.situations).filter(
    (each) =>
      truthIn(workflow.get('when'), parameters, each) !== false &&
      truthIn(workflow.get('unless'), parameters, each) !== true,
  );
  const entries = workflow.get('jobs').items();
  const reached = new Map<string, readonly Situation[]>();
  const jobs = entries.map((entry) => {
    const [id, settings] = namedEntry(entry);
    const needs = needsOf(entry);
    const situations = started.filter(
      (each) =>
        passesFilters(settings.get('filters'), parameters, each) &&
        needs.every((need) => reached.get(need)?.includes(each) ?? true),
    );
    reached.set(settings.get('name').string() ?? id, situations);
    const job = readJob(entry, { ...scope, situations }, route);
    const branches = settings.get('filters', 'tags').exists
      ? []
      : filterAt('branches', settings.get('filters', 'branches', 'only'));
    return { ...job, starts: startsBehind(job.triggers, branches) };
  });
  // Nothing behind an approval runs by itself.
  return inheritGates(jobs).map((job) => (job.approval ? startedByHand(job) : job));
}

const startedByHand = (job: CiJobDraft): CiJobDraft => ({
  ...job,
  triggers: ['manual'],
  steps: job.steps.map((step) => ({ ...step, triggers: ['manual'] })),
});

/** The lines of a path-filtering `mapping`: a pattern, the parameter that it sets, and the value. */
function pathMappings(setup: DataNode): { glob: string; parameter: string; node: DataNode }[] {
  const entries = setup
    .get('workflows')
    .entries()
    .flatMap(([, workflow]) => workflow.get('jobs').items());
  return entries.flatMap((entry) => {
    const node = namedEntry(entry)[1].get('mapping');
    return (node.string() ?? '').split('\n').flatMap((line) => {
      const [pattern = '', parameter] = line.trim().split(/\s+/);
      return parameter ? [{ glob: pattern.replaceAll('.*', '**').replace(/[\\^$]/g, ''), parameter, node }] : [];
    });
  });
}

function readConfig(config: DataNode, setup: DataNode, budget: Budget): CiJobDraft[] {
  const mappings = pathMappings(setup);
  // A set-up stage chooses the parameters of the configuration that it continues with.
  const declared = config === setup ? config.get('parameters').entries() : [];
  const parameters = new Map(declared.map(([name, node]) => [`pipeline.parameters.${name}`, node.get('default')]));
  const situations = commonSituations(wholeTextOf(config), ['push', 'tag']);
  const scope: Scope = { config, parameters, situations, budget, via: [], env: {} };
  const workflows = config.get('workflows').entries();
  const build = config.get('jobs', 'build');
  if (workflows.length === 0 && build.exists) {
    const steps = readSteps(build.get('steps'), scope);
    return [{ name: 'build', location: build.location, triggers: triggersOf(situations), steps }];
  }
  return workflows.flatMap(([, workflow]) => {
    const used = mappings.filter(({ parameter }) =>
      wholeTextOf(workflow.get('when')).includes(`parameters.${parameter}`),
    );
    const route =
      used[0] &&
      routeOf(
        used[0].node.location,
        used.map(({ glob }) => glob),
      );
    return readWorkflow(workflow, route ? { ...scope, parameters: new Map() } : scope, route);
  });
}

export function readCircleCi(files: Files): CiJobDraft[] {
  const path = ['.circleci/config.yml', '.circleci/config.yaml'].find(files.isFile);
  if (!path) return [];
  const setup = files.yaml(path);
  const continued = setup.get('setup').value ? yamlFilesIn(files, '.circleci').filter((other) => other !== path) : [];
  const budget = createBudget();
  return [setup, ...continued.map((other) => files.yaml(other))].flatMap((config) => readConfig(config, setup, budget));
}
