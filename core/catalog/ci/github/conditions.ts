// Conditions that do not ask what they seem to.
import { evaluate, interpolate } from '../../../syntax/ci-expression.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Mask } from '../../runners/types.js';
import { maskAt, wholeTextOf } from '../jobs.js';
import type { CiJob, StartFilter } from '../types.js';
import { routeBehind, type Surroundings } from './routing.js';
import { stepsIn } from './step-list.js';
import { calledWorkflow } from './targets.js';

const OUTPUT = /\b(needs|steps)\.([\w-]+)\.outputs\.([\w-]+)/g;
const ONE_STEP_OUTPUT = /^\$\{\{ ?steps\.([\w-]+)\.outputs\.[\w-]+ ?\}\}$/;
const ASKS_ONE_OUTPUT = /^\(?needs\.([\w-]+)\.outputs\.([\w-]+) ?== ?'true'\)?$/;
const STATUS_CALL = /\b(?:always|cancelled|success)\(\)/;

export const withoutBraces = (text: string): string => interpolate(text, '${{', '}}', (inner) => `(${inner})`);

/** With anything outside its braces a condition is a string, and a string that is not empty is true. */
function isText(text: string): boolean {
  const outside = interpolate(text, '${{', '}}', () => '\0').trim();
  return outside.includes('\0') && outside !== '\0' && outside.replaceAll('\0', '') !== '';
}

/** As in `github.ref == 'a' || 'b'`, where the second choice is compared with nothing. */
function endsInBareChoice(text: string): boolean {
  const bare = interpolate(text, '${{', '}}', (inner) => inner).trim();
  return bare.includes('==') && /\|\| ?'[^']+'$/.test(bare);
}

export function isAlwaysTrue(condition: DataNode): boolean {
  const text = condition.string() ?? '';
  return isText(text) || endsInBareChoice(text);
}

export const emptyConditionsOf = (job: DataNode): CiJob['emptyConditions'] =>
  [job, ...stepsIn(job.get('steps'))]
    .map((owner) => owner.get('if'))
    .filter(isAlwaysTrue)
    .map((node) => ({ text: node.string() ?? '', location: node.location }));

/** `failure()` stands for the status check, and nothing else lets the condition hold. */
export function needsFailure(condition: DataNode): boolean {
  const text = condition.string() ?? '';
  if (!text.includes('failure()') || STATUS_CALL.test(text) || isAlwaysTrue(condition)) return false;
  return evaluate(withoutBraces(text).replaceAll('failure()', 'false'), () => undefined) === false;
}

const sameName = (a: string | undefined, b: string): boolean => a?.toLowerCase() === b.toLowerCase();

const entryNamed = (mapping: DataNode, name: string): DataNode | undefined =>
  mapping.entries().find(([key]) => sameName(key, name))?.[1];

const hasStep = (steps: DataNode, id: string): boolean =>
  stepsIn(steps).some((step) => sameName(step.get('id').string(), id));

function lacksJobOutput(id: string, output: string, job: DataNode, { workflow, files }: Surroundings): boolean {
  const giver = entryNamed(workflow.get('jobs'), id);
  if (!giver) return true;
  // Whether a job that is waited for only through another can be read from is not documented.
  if (job.get('needs').strings().length === 0) return true;
  const uses = giver.get('uses');
  if (uses.string() !== undefined) {
    const called = files.yaml(calledWorkflow(uses, files) ?? '').get('on');
    return called.exists && !entryNamed(called.get('workflow_call', 'outputs'), output);
  }
  const value = entryNamed(giver.get('outputs'), output);
  if (!value) return !wholeTextOf(giver.get('outputs')).includes('<<');
  const [, step] = ONE_STEP_OUTPUT.exec(value.string() ?? '') ?? [];
  return step !== undefined && !hasStep(giver.get('steps'), step);
}

/** Set when a condition cannot hold, because an output that it reads is declared nowhere and so is always empty. */
export function awaitsNoOutput(condition: DataNode, job: DataNode, around: Surroundings): Mask | undefined {
  const text = condition.string() ?? '';
  const absent = [...text.matchAll(OUTPUT)]
    .filter(([, kind, id = '', output = '']) =>
      kind === 'steps' ? !hasStep(around.steps, id) : lacksJobOutput(id, output, job, around),
    )
    .map(([name]) => name);
  const [first] = absent;
  if (first === undefined || isAlwaysTrue(condition)) return undefined;
  const value = evaluate(withoutBraces(text), (name) => (absent.includes(name) ? '' : undefined));
  return value === false || value === '' ? { ...maskAt(condition, first), cause: 'no-output' } : undefined;
}

/** The paths that alone decide a job, whose condition asks for nothing but the answer of one filter. */
export function decidingFilterOf(condition: DataNode, around: Surroundings): StartFilter[] {
  const text = withoutBraces(condition.string() ?? '').trim();
  const [, id = '', output = ''] = ASKS_ONE_OUTPUT.exec(text) ?? [];
  const giver = around.workflow.get('jobs', id);
  const [, stepId] = ONE_STEP_OUTPUT.exec(giver.get('outputs', output).string() ?? '') ?? [];
  const step = stepsIn(giver.get('steps')).find((each) => stepId && each.get('id').string() === stepId);
  if (!step?.get('uses').string()?.includes('/paths-filter@') || step.get('with', 'working-directory').exists)
    return [];
  const route = routeBehind(text, around);
  return route ? [{ kind: 'paths', names: route.paths, location: route.location }] : [];
}
