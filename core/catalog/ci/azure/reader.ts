import { unique } from '../../../collections.js';
import type { Location } from '../../../model/evidence.js';
import { baseName, childPath } from '../../../paths.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import {
  type Budget,
  createBudget,
  declaredCall,
  environmentAt,
  filterAt,
  firstOf,
  inheritGates,
  isYaml,
  keptOutside,
  routeOf,
  stepOf,
  wholeTextOf,
} from '../jobs.js';
import { commonSituations, passesBranchFilter, type Situation, triggersOf } from '../situations.js';
import type { CiJobDraft, CiReader, CiStep, JobStart, PathRoute, UnreadPartDraft } from '../types.js';
import { maskOf, readSteps } from './steps.js';
import { defaultsOf, expand, openTemplate, type Scope, type Scoped, where, withVariables } from './templates.js';

const FILE_NAME = /^\.?(?:azure[-_]?(?:[a-z]{1,20}[-_])?pipelines?|vsts[-.]).*\.ya?ml$/i;
const FOLDER_NAME = /^\.?(?:azure[-_]?(?:pipelines?|devops)|pipelines|ado|azdo|vsts(?:-ci)?)$|^\.azure$/i;
const PARENTS = ['', 'build', 'eng', 'ci', '.ci'];

const isOff = (node: DataNode): boolean => node.value === 'none' || node.value === false;

function passesTrigger(trigger: DataNode, { branch }: Situation): boolean {
  if (isOff(trigger)) return false;
  const branches = trigger.get('branches');
  const only = trigger.keys().length > 0 ? branches.get('include').strings() : trigger.strings();
  if (branch === undefined) return trigger.get('tags').exists || only.some((ref) => ref.startsWith('refs/tags'));
  if (trigger.get('tags').exists && !branches.exists) return false;
  return passesBranchFilter(branch, only, branches.get('exclude').strings());
}

function situationsOf(pipeline: DataNode): Situation[] {
  const pr = pipeline.get('pr');
  const events = ['push', 'tag', 'manual'];
  if (!isOff(pr) && !pr.get('branches', 'exclude').strings().includes('*')) events.push('request');
  if (pipeline.get('schedules').exists) events.push('schedule');
  return commonSituations(wholeTextOf(pipeline), events).filter(
    (each) => !['push', 'tag'].includes(each.event) || passesTrigger(pipeline.get('trigger'), each),
  );
}

function startOf(pipeline: DataNode, { trigger, event }: Situation): JobStart {
  if (event !== 'request' && event !== 'push') return { triggers: [trigger], filters: [] };
  const settings = pipeline.get(event === 'request' ? 'pr' : 'trigger');
  const branches = Array.isArray(settings.value) ? settings : settings.get('branches', 'include');
  const filters = [...filterAt('branches', branches), ...filterAt('paths', settings.get('paths', 'include'))];
  return { triggers: [trigger], filters };
}

const taskAt = (steps: readonly CiStep[], name: RegExp): Location | undefined =>
  steps.find(({ run }) => 'argv' in run && name.test(run.argv[0] ?? ''))?.run.location;

function readJob({ node, scope: outer }: Scoped, route?: PathRoute): CiJobDraft {
  const condition = node.get('condition').string();
  const scope = withVariables(node.get('variables'), where(condition, outer));
  const triggers = triggersOf(scope.situations);
  const external = node.get('template').string();
  const deploySteps = node
    .get('strategy')
    .entries()
    .map(([, strategy]) => strategy.get('deploy', 'steps'));
  const steps = external
    ? [{ ...stepOf(declaredCall(external, node.location), triggers, scope.via), borrowed: 'template' as const }]
    : [node.get('steps'), node.get('parameters', 'steps'), ...deploySteps].flatMap((list) => readSteps(list, scope));
  return {
    location: node.location,
    triggers,
    steps,
    route,
    condition,
    external,
    name: firstOf(node.get('job'), node.get('deployment'))?.string() ?? external ?? baseName(node.path),
    mask: maskOf(node),
    needs: node.get('dependsOn').strings(),
    environment: environmentAt(node.get('environment')),
    approval: taskAt(steps, /^ManualValidation$/),
    artifacts: taskAt(steps, /^Publish(?:TestResults|\w*Artifacts?)$/),
    timeoutMinutes: Number(node.get('timeoutInMinutes').value) || undefined,
  };
}

/** Reads a pipeline, a template or a stage: whatever holds stages, jobs or steps. */
function readContainer({ node, scope: outer }: Scoped, route?: PathRoute): CiJobDraft[] {
  const scope = withVariables(node.get('variables'), where(node.get('condition').string(), outer));
  const parent = node.get('extends');
  if (parent.exists) {
    const template = openTemplate(parent, scope);
    const given = parent.get('parameters');
    const handsOverWork = ['stages', 'jobs', 'steps'].some((key) => given.get(key).exists);
    return readContainer(template ?? { node: handsOverWork ? given : parent, scope }, route);
  }
  if (node.get('steps').exists || node.get('template').exists) return [readJob({ node, scope }, route)];
  const jobs = inheritGates(expand(node.get('jobs'), 'jobs', scope).map((job) => readJob(job, route)));
  let approval: Location | undefined;
  for (const stage of expand(node.get('stages'), 'stages', scope)) {
    const staged = readContainer(stage, route).map((job) => ({ ...job, approval: job.approval ?? approval }));
    approval = staged.find((job) => job.approval)?.approval;
    jobs.push(...staged);
  }
  return jobs;
}

function readPipeline(files: Files, pipeline: DataNode, budget: Budget): CiJobDraft[] {
  const parameters = new Map(defaultsOf(pipeline.get('parameters')));
  const scope: Scope = { files, budget, parameters, variables: new Map(), situations: situationsOf(pipeline), via: [] };
  const paths = firstOf(pipeline.get('pr', 'paths'), pipeline.get('trigger', 'paths'));
  const route = paths && routeOf(paths.location, paths.get('include').strings(), paths.get('exclude').strings());
  const starts = scope.situations.map((situation) => startOf(pipeline, situation));
  return readContainer({ node: pipeline, scope }, route).map((job) => ({ ...job, starts }));
}

function candidates(files: Files): string[] {
  const found = PARENTS.flatMap((parent) =>
    files.children(parent).flatMap((name) => {
      const path = childPath(parent, name);
      if (FILE_NAME.test(name)) return [path];
      // A folder of that name may hold the product's own pipelines, of another kind.
      const isAzure = (file: string) => /^(?:trigger|pr|pool|extends|stages|jobs):/m.test(files.peek(file) ?? '');
      return FOLDER_NAME.test(name) ? files.under(path).filter((file) => isYaml(file) && isAzure(file)) : [];
    }),
  );
  return unique(found);
}

function read(files: Files): CiJobDraft[] {
  const pipelines = candidates(files).map((path) => files.yaml(path));
  const named = pipelines.flatMap((pipeline) => wholeTextOf(pipeline).match(/"template":"[^"@]*/g) ?? []);
  const templates = new Set(named.map((text) => baseName(text.replaceAll('"', '/'))));
  const isRoot = (pipeline: DataNode) =>
    ['trigger', 'pr', 'schedules'].some((key) => pipeline.get(key).exists) ||
    !(templates.has(baseName(pipeline.path)) || pipeline.path.includes('template'));
  const budget = createBudget();
  return pipelines.filter(isRoot).flatMap((pipeline) => readPipeline(files, pipeline, budget));
}

/** A template of another repository may add work of its own around the stages that it is given. */
function unread(files: Files): UnreadPartDraft[] {
  return candidates(files).flatMap((path) => {
    const parent = files.yaml(path).get('extends');
    const name = parent.get('template').string() ?? '';
    return /@(?!self$)/.test(name) ? [keptOutside('template', name, parent.location)] : [];
  });
}

export const azurePipelines: CiReader = {
  id: 'azure-pipelines',
  title: 'Azure Pipelines',
  files: ['azure-pipelines.yml', 'azure-pipelines.yaml'],
  find: candidates,
  read,
  unread,
  folder: /^(?:azure[\w-]*|pipelines|eng)$/,
  // The jobs of the .NET Arcade SDK record a build, and hand nothing to users.
  copiedIn: ['eng/common/'],
  address: /\/_apis\/build\/status|\/_build\/latest/,
  routineCalls: /^(?:Use\w+|\w+Tool|\w+Installer|\w+Authenticate|Cache|CopyFiles|(?:Publish|Download)\w+)$/,
  checkoutVariables: ['BUILD_SOURCESDIRECTORY'],
  checkoutSpellings: [
    [
      /\$\((?:Build\.SourcesDirectory|Build\.Repository\.LocalPath|System\.DefaultWorkingDirectory)\)/g,
      '$BUILD_SOURCESDIRECTORY',
    ],
  ],
  exportMarks: ['##vso[task.'],
  conditions: {
    'after-failure': [/\balways\(\)/],
    'release-due': [
      /outputs\.[\w-]{0,30}(?:version|release|publish|tag|exists)/i,
      /(?:version|release|tag)[\w-]{0,30}\.outputs/i,
    ],
  },
};
