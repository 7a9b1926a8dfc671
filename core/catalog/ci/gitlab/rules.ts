import { evaluate, type Lookup, mayHold } from '../../../syntax/ci-expression.js';
import { SOME_TEXT, truthOf, type Value } from '../../../syntax/ci-values.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import { matchesBranch, type Situation } from '../situations.js';
import { type Config, flatten, type Layers, setting } from './config.js';

export type Variables = Readonly<Record<string, string>>;

/** A situation in which a job is in the pipeline, and the settings that then apply. */
export interface Admission {
  situation: Situation;
  layers: Layers;
}

const SOURCES = new Map([
  ['request', 'merge_request_event'],
  ['queue', 'merge_request_event'],
  ['manual', 'web'],
  ['schedule', 'schedule'],
]);

const REF_KEYWORDS = new Map([
  ['branches', ['push', 'manual', 'schedule']],
  ['tags', ['tag']],
  ['pushes', ['push', 'tag']],
  ['merge_requests', ['request', 'queue']],
  ['external_pull_requests', ['request']],
  ['schedules', ['schedule']],
  ['web', ['manual']],
]);

const isRequest = ({ event }: Situation): boolean => event === 'request' || event === 'queue';

function requestVariable(name: string, situation: Situation): Value {
  if (!isRequest(situation)) return null;
  if (name.endsWith('_EVENT_TYPE')) return situation.event === 'queue' ? 'merge_train' : undefined;
  if (name.endsWith('_SOURCE_BRANCH_NAME')) return situation.branch;
  return /_I?ID$/.test(name) ? SOME_TEXT : undefined;
}

function lookupIn(situation: Situation, variables: Variables): Lookup {
  const { event, branch, base } = situation;
  const predefined = new Map<string, Value>([
    ['CI_PIPELINE_SOURCE', SOURCES.get(event) ?? 'push'],
    ['CI_COMMIT_BRANCH', isRequest(situation) ? null : (branch ?? null)],
    ['CI_COMMIT_TAG', event === 'tag' ? SOME_TEXT : null],
    ['CI_COMMIT_REF_NAME', branch ?? SOME_TEXT],
    ['CI_COMMIT_REF_SLUG', branch ?? SOME_TEXT],
    ['CI_COMMIT_REF_PROTECTED', event === 'tag' ? undefined : String(branch === base)],
    ['CI_DEFAULT_BRANCH', base],
  ]);
  return (written) => {
    const name = written.replace(/[${}]/g, '');
    if (predefined.has(name)) return predefined.get(name);
    if (name.startsWith('CI_MERGE_REQUEST_')) return requestVariable(name, situation);
    // Whoever starts a pipeline by hand or by schedule can override its variables.
    const isFixed = Object.hasOwn(variables, name) && event !== 'manual' && event !== 'schedule';
    return isFixed && !variables[name]?.includes('$') ? variables[name] : undefined;
  };
}

/** The first rule that can let a job in. One that certainly keeps it out ends the search. */
export function admittingRule(rules: readonly DataNode[], situation: Situation, variables: Variables) {
  const lookup = lookupIn(situation, variables);
  for (const rule of rules) {
    const condition = rule.get('if').string();
    const truth = condition ? truthOf(evaluate(condition, lookup)) : true;
    if (truth === false) continue;
    if (rule.get('when').value !== 'never') return rule;
    if (truth && !rule.get('changes').exists && !rule.get('exists').exists) return undefined;
  }
  return undefined;
}

const refsOf = (node: DataNode | undefined): string[] =>
  node ? (node.keys().length > 0 ? node.get('refs') : node).strings().map((ref) => ref.replace(/@.*/, '')) : [];

function matchesRef(ref: string, { event, branch }: Situation): boolean {
  const events = REF_KEYWORDS.get(ref);
  if (events) return events.includes(event);
  if (event === 'tag') return ref.startsWith('/') && /\\d|\d\]|^\/\^v/.test(ref);
  return branch !== undefined && matchesBranch(branch, ref);
}

function passesOnlyAndExcept(job: Layers, situation: Situation, variables: Variables): boolean {
  const only = refsOf(setting(job, 'only'));
  const matches = (ref: string) => matchesRef(ref, situation);
  if ((only.length > 0 && !only.some(matches)) || refsOf(setting(job, 'except')).some(matches)) return false;
  const conditions = setting(job, 'only', 'variables')?.strings() ?? [];
  return conditions.length === 0 || conditions.some((text) => mayHold(text, lookupIn(situation, variables)));
}

/** When some file that defines the job is included. The rules of an include see none of the pipeline's variables. */
export function situationsWith(name: string, config: Config, situations: readonly Situation[]): Situation[] {
  const ways = (config.entries.get(name) ?? []).map((node) => config.origins.get(node)?.conditions ?? []);
  return situations.filter((situation) =>
    ways.some((conditions) => conditions.every((rules) => admittingRule(flatten(config, rules), situation, {}))),
  );
}

export function admissionsOf(config: Config, job: Layers, situations: readonly Situation[], variables: Variables) {
  const rules = flatten(config, setting(job, 'rules'));
  return situations.flatMap((situation): Admission[] => {
    if (rules.length === 0) return passesOnlyAndExcept(job, situation, variables) ? [{ situation, layers: job }] : [];
    const rule = admittingRule(rules, situation, variables);
    return rule ? [{ situation, layers: [rule, ...job] }] : [];
  });
}
