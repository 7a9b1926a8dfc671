import { unique } from '../../../collections.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import type { Mask } from '../../runners/types.js';
import {
  type Budget,
  createBudget,
  DEEPEST_INCLUDE,
  declaredCall,
  environmentAt,
  firstOf,
  flagsOf,
  inheritGates,
  keptOutside,
  linkAt,
  maskAt,
  nameOf,
  routeOf,
  scriptsOf,
  startsBehind,
  stepOf,
  stringNodesOf,
  variablesOf,
  wholeTextOf,
} from '../jobs.js';
import { commonSituations, type Situation, triggersOf } from '../situations.js';
import type { CiJobDraft, CiReader, CiStep, PathRoute, Trigger, UnreadPartDraft } from '../types.js';
import { type Config, flatten, type Layers, layersOf, loadConfig, setting, wayTo } from './config.js';
import { decisive, filtersOf, forgivenStatusesOf, maskOf } from './obstacles.js';
import { type Admission, admissionsOf, admittingRule, situationsWith, type Variables } from './rules.js';

const FILES = ['.gitlab-ci.yml', '.gitlab-ci.yaml'];
const GLOBAL_KEYS = ['image', 'services', 'cache', 'before_script', 'after_script'];
const KEYWORDS = [...GLOBAL_KEYS, 'default', 'include', 'stages', 'variables', 'workflow', 'spec'];

interface Pipeline {
  files: Files;
  config: Config;
  situations: readonly Situation[];
  route?: PathRoute;
}

const mergedVariables = (mappings: Layers): Variables =>
  Object.fromEntries(mappings.toReversed().flatMap((mapping) => Object.entries(variablesOf(mapping))));

const isManual = ({ layers }: Admission): boolean => setting(layers, 'when')?.value === 'manual';

/** A job's own setting, else the pipeline's default. */
function inherited(config: Config, job: Layers, key: string): DataNode | undefined {
  return setting(job, key) ?? setting(config.entries.get('default') ?? [], key) ?? config.entries.get(key)?.[0];
}

function changesOf(config: Config, admissions: readonly Admission[]): PathRoute | undefined {
  const lists = decisive(admissions).map(
    ({ layers }) => setting(layers, 'changes') ?? setting(layers, 'only', 'changes'),
  );
  const changes = lists.find(Boolean);
  if (!changes) return undefined;
  const globs = flatten(config, changes.get('paths').exists ? changes.get('paths') : changes);
  return routeOf(
    changes.location,
    globs.flatMap((glob) => glob.strings()),
  );
}

function stepsOf(config: Config, job: Layers, env: Variables, triggers: readonly Trigger[], mask?: Mask): CiStep[] {
  const lines = (key: string) => flatten(config, inherited(config, job, key)).filter((line) => line.string());
  const after = inherited(config, job, 'after_script');
  const settings = { env, pipefail: true, mask };
  const listed = flatten(config, setting(job, 'run'));
  const scripts = [
    ...scriptsOf([...lines('before_script'), ...lines('script')], settings),
    ...listed.flatMap((step) =>
      scriptsOf(stringNodesOf(step.get('script')), { ...settings, env: { ...env, ...variablesOf(step.get('env')) } }),
    ),
    ...scriptsOf(lines('after_script'), { ...settings, mask: after && maskAt(after, 'after_script') }),
  ];
  const calls = listed.flatMap((step) => {
    const called = firstOf(step.get('step'), step.get('func'), step.get('action'));
    const name = called?.string()?.replace(/@.*/, '') ?? 'step';
    return called ? { ...declaredCall(name, called.location, flagsOf(step.get('inputs'))), mask } : [];
  });
  return [...scripts, ...calls].map((run) => stepOf(run, triggers, wayTo(config, job)));
}

function childJobs(job: Layers, child: DataNode, admissions: readonly Admission[], parent: Pipeline): CiJobDraft[] {
  const { files, config } = parent;
  const via = [...wayTo(config, job), linkAt(child, 'trigger')];
  if (via.length > DEEPEST_INCLUDE) return [];
  return readPipeline({
    files,
    config: loadConfig(files, child, config.budget, via),
    situations: admissions.filter((admission) => !isManual(admission)).map(({ situation }) => situation),
    route: changesOf(config, admissions),
  });
}

function readJob(name: string, pipeline: Pipeline): CiJobDraft[] {
  const { config } = pipeline;
  const situations = situationsWith(name, config, pipeline.situations);
  const job = layersOf(config, name);
  const [own] = job;
  if (!own || own.keys().length === 0 || !config.budget.spend()) return [];
  const env = mergedVariables([...job.map((layer) => layer.get('variables')), ...layersOf(config, 'variables')]);
  const admissions = admissionsOf(config, job, situations, withoutOverridden(env, config));
  const child = setting(job, 'trigger', 'include');
  if (child) return childJobs(job, child, admissions, pipeline);

  const automatic = admissions.filter((admission) => !isManual(admission));
  const [manual] = admissions.filter(isManual);
  const started = automatic.length > 0 || !manual ? triggersOf(automatic.map(({ situation }) => situation)) : [];
  const triggers = unique<Trigger>(manual ? [...started, 'manual'] : started);
  const mask = maskOf(automatic);
  const elsewhere = setting(job, 'trigger', 'project') ?? setting(job, 'trigger') ?? setting(job, 'extends');
  return [
    {
      name,
      location: own.location,
      triggers,
      steps: stepsOf(config, job, env, triggers, mask ?? forgivenStatusesOf(automatic)),
      mask,
      starts: startsBehind(triggers, filtersOf(config, job)),
      route: changesOf(config, admissions) ?? pipeline.route,
      condition:
        unique(admissions.flatMap(({ layers }) => setting(layers, 'if')?.string() ?? [])).join(' || ') || undefined,
      needs: flatten(config, setting(job, 'needs')).flatMap((need) => need.string() ?? need.get('job').strings()),
      environment: environmentAt(setting(job, 'environment')),
      approval: manual && automatic.length === 0 ? setting(manual.layers, 'when')?.location : undefined,
      oidc: setting(job, 'id_tokens')?.location,
      services: flatten(config, inherited(config, job, 'services')).flatMap((service) => nameOf(service) ?? []),
      artifacts: setting(job, 'artifacts')?.location,
      timeoutMinutes: minutesOf(inherited(config, job, 'timeout')?.string()),
      external: (setting(job, 'script') ?? setting(job, 'run')) ? undefined : elsewhere?.strings()[0],
    },
  ];
}

function minutesOf(duration = ''): number | undefined {
  const amount = (unit: RegExp) => Number(unit.exec(duration)?.[1] ?? 0);
  return amount(/(\d{1,4}) ?h/) * 60 + amount(/(\d{1,4}) ?m/) || undefined;
}

const workflowRules = (config: Config): DataNode[] => flatten(config, setting(layersOf(config, 'workflow'), 'rules'));

/** A variable that a workflow rule can set has no one value. */
function withoutOverridden(variables: Variables, config: Config): Variables {
  const overridden = new Set(workflowRules(config).flatMap((rule) => rule.get('variables').keys()));
  return Object.fromEntries(Object.entries(variables).filter(([name]) => !overridden.has(name)));
}

function remoteJob({ name, node, via }: Config['remote'][number], triggers: readonly Trigger[]) {
  const steps = [stepOf(declaredCall(name, node.location), triggers, via)];
  return { name, location: node.location, triggers, steps, external: name };
}

function readPipeline(start: Pipeline): CiJobDraft[] {
  const { config } = start;
  const rules = workflowRules(config);
  const variables = mergedVariables(layersOf(config, 'variables'));
  const situations = start.situations.filter((each) => rules.length === 0 || admittingRule(rules, each, variables));
  const names = [...config.entries.keys()].filter((name) => !name.startsWith('.') && !KEYWORDS.includes(name));
  return [
    ...inheritGates(names.flatMap((name) => readJob(name, { ...start, situations }))),
    ...config.remote.map((each) => remoteJob(each, triggersOf(situations))),
  ];
}

function readRoot(files: Files, path: string, budget: Budget): CiJobDraft[] {
  const config = loadConfig(files, path, budget, []);
  const text = config.roots.map(wholeTextOf).join();
  const events = ['push', 'request', 'tag', 'manual', 'schedule', ...(text.includes('merge_train') ? ['queue'] : [])];
  return readPipeline({ files, config, situations: commonSituations(text, events) });
}

/** Includes that lead to no file: a path with a variable or in a submodule, or a pipeline that a job generates. */
function unread(files: Files): UnreadPartDraft[] {
  const path = FILES.find(files.isFile);
  if (!path) return [];
  const budget = createBudget();
  const root = loadConfig(files, path, budget, []);
  const children = [...root.entries.keys()].flatMap(
    (name) => setting(layersOf(root, name), 'trigger', 'include') ?? [],
  );
  return [root, ...children.map((child) => loadConfig(files, child, budget, []))].flatMap(({ missing }) =>
    missing.map(({ name, node }) => keptOutside('include', name, node.location)),
  );
}

export const gitlab: CiReader = {
  id: 'gitlab',
  title: 'GitLab CI',
  files: [...FILES, '.gitlab/ci'],
  read(files) {
    const path = FILES.find(files.isFile);
    return path ? readRoot(files, path, createBudget(200_000)) : [];
  },
  unread,
  folder: /^gitlab$/,
  address: /\/pipeline\.svg/,
  borrows: 'include',
  variablePrefixes: ['CI_'],
  checkoutVariables: ['CI_PROJECT_DIR'],
  conditions: { 'release-due': [/COMMIT_(?:MESSAGE|TITLE) =~/] },
};
