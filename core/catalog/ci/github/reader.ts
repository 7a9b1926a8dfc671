import { unique } from '../../../collections.js';
import type { ChainLink, Location } from '../../../model/evidence.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import {
  type Budget,
  createBudget,
  DEEPEST_INCLUDE,
  declaredCall,
  firstOf,
  stepOf,
  wholeTextOf,
  yamlFilesIn,
} from '../jobs.js';
import { type Situation, triggersOf } from '../situations.js';
import type { CiJobDraft, CiStep, PathRoute } from '../types.js';
import { decidingFilterOf, emptyConditionsOf } from './conditions.js';
import { inputsOf, mayRun, type Names, situationsWhere, substitute, withValues } from './context.js';
import { situationsOf, startsOf, workflowRoute } from './events.js';
import { routeBehind } from './routing.js';
import { askedBy, continueOnError, maskOf, readSteps } from './steps.js';
import { RUNS_AFTER_SKIP, summaryOf } from './summary.js';
import { calledWorkflow, usesLink } from './targets.js';

/** A workflow as it is started, by an event or by a job that calls it. */
interface Start extends Pick<CiJobDraft, 'environment' | 'approval' | 'oidc' | 'condition' | 'starts' | 'mask'> {
  files: Files;
  budget: Budget;
  workflow: DataNode;
  situations: readonly Situation[];
  names: Names;
  via: readonly ChainLink[];
  /** What the names of its jobs begin with. */
  prefix: string;
  needs: readonly string[];
  route?: PathRoute;
}

interface JobReading {
  situations: readonly Situation[];
  jobs: readonly CiJobDraft[];
  /** What keeps it from starting, and so skips the jobs that wait for it. */
  mask?: CiJobDraft['mask'];
}

const SKIPPED: JobReading = { situations: [], jobs: [] };

function callOf(steps: readonly CiStep[], action: RegExp): Location | undefined {
  return steps.find(({ run }) => 'argv' in run && action.test(run.argv[0] ?? ''))?.run.location;
}

function oidcOf(job: DataNode, { workflow, oidc }: Start): Location | undefined {
  const permissions = firstOf(job.get('permissions'), workflow.get('permissions'));
  if (!permissions) return oidc;
  const token = permissions.get('id-token');
  return token.value === 'write' ? token.location : undefined;
}

function environmentOf(job: DataNode, names: Names): CiJobDraft['environment'] {
  const node = job.get('environment');
  const name = node.string() ?? node.get('name').string();
  return name ? { name: substitute(name, names), location: node.location } : undefined;
}

/** What a job inherits from its workflow and from the jobs that it waits for, with its own settings on top. */
function enter(job: DataNode, start: Start, needed: readonly JobReading[]): Start {
  const guard = job.get('if');
  const before = needed.flatMap(({ jobs }) => jobs);
  const awaited = RUNS_AFTER_SKIP.test(guard.string() ?? '') ? [] : needed;
  const reached = start.situations.filter((situation) => awaited.every((need) => need.situations.includes(situation)));
  const selection = `${askedBy(guard)} ${wholeTextOf(job.get('strategy'))}`;
  const around = { ...start, steps: job.get('steps') };
  const own = decidingFilterOf(guard, around);
  return {
    ...start,
    situations: situationsWhere(guard, start.names, reached),
    route: routeBehind(selection, around) ?? start.route,
    starts: start.starts?.map(({ triggers, filters }) => ({ triggers, filters: [...filters, ...own] })),
    mask: start.mask ?? awaited.find(({ mask }) => mask)?.mask ?? maskOf(guard, job, around),
    condition: [start.condition, askedBy(guard)].filter(Boolean).join(' && ') || undefined,
    needs: unique([...start.needs, ...before.map(({ name }) => name)]),
    environment:
      environmentOf(job, start.names) ?? before.find((other) => other.environment)?.environment ?? start.environment,
    approval: before.find((other) => other.approval)?.approval ?? start.approval,
    oidc: oidcOf(job, start),
  };
}

function calledJobs(id: string, job: DataNode, path: string, start: Start): CiJobDraft[] {
  if (start.via.length > DEEPEST_INCLUDE || start.via.some((link) => link.path === path)) return [];
  const workflow = start.files.yaml(path);
  const uses = job.get('uses');
  return readWorkflow({
    ...start,
    workflow,
    names: inputsOf(workflow.get('on', 'workflow_call', 'inputs'), job.get('with'), start.names, new Map()),
    via: [...start.via, usesLink(uses)],
    prefix: `${start.prefix}${id} / `,
  });
}

function plainJob(id: string, job: DataNode, start: Start): CiJobDraft {
  const { files, workflow, situations, via, budget, route, needs, condition, environment, oidc } = start;
  const env = [...workflow.get('env').entries(), ...job.get('env').entries()];
  const names = withValues(start.names, 'env', env);
  const triggers = triggersOf(situations);
  const uses = job.get('uses');
  const external = uses.string()?.replace(/@.*/, '');
  const steps = external
    ? [{ ...stepOf(declaredCall(external, uses.location), triggers, via), borrowed: 'workflow' as const }]
    : readSteps({ files, workflow, job, steps: job.get('steps'), names, env, situations, via, budget });
  const secrets = [job, workflow.get('env')].flatMap((node) => [...wholeTextOf(node).matchAll(/\bsecrets\.(\w+)/g)]);
  const services = job.get('services').entries();
  return {
    triggers,
    steps,
    route,
    needs,
    condition,
    environment,
    oidc,
    external,
    name: start.prefix + id,
    location: job.location,
    mask: continueOnError(job, names, situations) ?? start.mask,
    starts: start.starts,
    emptyConditions: emptyConditionsOf(job),
    summary: summaryOf(id, job),
    approval: start.approval ?? callOf(steps, /manual-approval/),
    artifacts: callOf(steps, /upload-artifact|test-report/),
    secrets: unique(secrets.map(([, name = '']) => name)),
    services: services.map(([name, service]) => service.get('image').string() ?? service.string() ?? name),
    timeoutMinutes: Number(job.get('timeout-minutes').value) || undefined,
  };
}

function readWorkflow(start: Start): CiJobDraft[] {
  const readings = new Map<string, JobReading>();

  function read(id: string, depth: number): JobReading {
    const known = readings.get(id);
    if (known) return known;
    readings.set(id, SKIPPED);
    const job = start.workflow.get('jobs', id);
    if (depth > 100 || !start.budget.spend() || !mayRun(job.get('if'), start.names)) return SKIPPED;
    const needs = job.get('needs').strings();
    const needed = needs.map((need) => read(need, depth + 1));
    const entered = enter(job, start, needed);
    const path = calledWorkflow(job.get('uses'), start.files, start.via);
    const jobs = path ? calledJobs(id, job, path, entered) : [plainJob(id, job, entered)];
    const reading = { situations: entered.situations, jobs, mask: entered.mask };
    readings.set(id, reading);
    return reading;
  }

  const ids = start.workflow.get('jobs').keys();
  return ids.flatMap((id) => read(id, 0).jobs);
}

export function readWorkflows(files: Files, folder: string): CiJobDraft[] {
  const paths = yamlFilesIn(files, folder);
  files.prefetch(paths);
  const workflows = paths.map((path) => files.yaml(path));
  const common = { files, budget: createBudget(), names: new Map(), via: [], prefix: '', needs: [] };
  return workflows.flatMap((workflow) => {
    const situations = situationsOf(workflow, workflows);
    if (situations.length === 0) return [];
    const starts = startsOf(workflow, situations);
    return readWorkflow({ ...common, workflow, situations, starts, route: workflowRoute(workflow) });
  });
}
