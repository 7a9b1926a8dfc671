import { unlessSecret } from '../../../secrets/mask.js';
import { evaluate, interpolate, type Lookup, placeholder } from '../../../syntax/ci-expression.js';
import { SOME_TEXT, type Truth, truthOf, type Value } from '../../../syntax/ci-values.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Situation } from '../situations.js';
import { isAlwaysTrue, withoutBraces } from './conditions.js';

/** The known values of `env.*`, `inputs.*` and `matrix.*`, by their full names. */
export type Names = ReadonlyMap<string, Value>;

const OPEN = '${{';
const LONGEST_VALUE = 2000;

const FIXED = new Map<string, Value>([
  ['github.workspace', '.'],
  ['github.event.pull_request.draft', false],
]);

function refOf({ event, branch, trigger }: Situation): Value {
  if (event === 'pull_request') return 'refs/pull/1/merge';
  if (event === 'merge_group') return 'refs/heads/gh-readonly-queue/x';
  // A person can start a workflow on any branch or tag.
  if (trigger === 'manual' || event === 'workflow_run' || event === 'pull_request_target') return undefined;
  return branch === undefined ? { prefix: 'refs/tags/' } : `refs/heads/${branch}`;
}

function eventValue(name: string, situation: Situation): Value {
  const { event, branch, base } = situation;
  const isRequest = event.startsWith('pull_request');
  const ref = refOf(situation);
  switch (name) {
    case 'github.event_name':
      return event;
    case 'github.ref':
      return ref;
    case 'github.event.ref':
      return event === 'push' ? ref : undefined;
    case 'github.ref_name':
      return ref === undefined ? undefined : (branch ?? SOME_TEXT);
    case 'github.ref_type':
      return ref === undefined ? undefined : branch === undefined ? 'tag' : 'branch';
    case 'github.event.repository.default_branch':
      return base;
    case 'github.event.pull_request':
    case 'github.event.pull_request.number':
      return isRequest ? SOME_TEXT : null;
    case 'github.event.pull_request.merged':
      return situation.trigger === 'other' ? undefined : false;
    default:
      return undefined;
  }
}

function lookupIn(names: Names, situation?: Situation): Lookup {
  return (written) => {
    const name = written.replace(/^(?:gitea|forgejo)\./, 'github.');
    if (names.has(name)) return names.get(name);
    return FIXED.get(name) ?? (situation && eventValue(name, situation));
  };
}

/** The truth of a condition or a switch, with or without its braces. Undefined when it is absent or unknown. */
export function truthIn(node: DataNode, names: Names, situation?: Situation): Truth {
  const text = node.string();
  if (text === undefined) return undefined;
  return truthOf(evaluate(withoutBraces(text), lookupIn(names, situation)));
}

export const mayRun = (condition: DataNode, names: Names, situation?: Situation): boolean =>
  isAlwaysTrue(condition) || truthIn(condition, names, situation) !== false;

export const situationsWhere = (condition: DataNode, names: Names, situations: readonly Situation[]): Situation[] =>
  situations.filter((situation) => mayRun(condition, names, situation));

/** Fills in the expressions of a text. Those that are unknown become shell variables. */
export function substitute(text: string, names: Names): string {
  return interpolate(text, OPEN, '}}', (inner) => {
    const value = evaluate(inner, lookupIn(names));
    const isKnown = typeof value === 'boolean' || (typeof value === 'string' && value.length <= LONGEST_VALUE);
    return unlessSecret(inner.trim(), isKnown ? String(value) : undefined) ?? placeholder(inner);
  });
}

/** Adds a mapping's values under a prefix such as `env`. They are evaluated where `from` holds. */
export function withValues(names: Names, prefix: string, values: readonly [string, DataNode][], from = names): Names {
  if (values.length === 0) return names;
  const added = values.map(([key, node]): [string, Value] => [`${prefix}.${key}`, settingOf(node, from)]);
  return new Map([...names, ...added]);
}

function settingOf(node: DataNode, names: Names): Value {
  if (typeof node.value === 'boolean') return node.value;
  const text = node.string()?.trim();
  if (!text?.includes(OPEN)) return text;
  const isOneExpression = text.lastIndexOf(OPEN) === 0 && text.endsWith('}}');
  if (isOneExpression) return evaluate(text.slice(OPEN.length, -2), lookupIn(names));
  return substitute(text, names);
}

const EMPTY_VALUES = new Map<unknown, Value>([
  ['boolean', false],
  ['number', undefined],
]);

/** The inputs of a reusable workflow or an action: what the caller gives, else the defaults, else nothing. */
export function inputsOf(declared: DataNode, given: DataNode, caller: Names, start: Names): Names {
  const names = new Map(withValues(start, 'inputs', given.entries(), caller));
  for (const [key, input] of declared.entries()) {
    const passed = given.entries().find(([name]) => name.toLowerCase() === key.toLowerCase())?.[1];
    const [node, type] = [passed ?? input.get('default'), input.get('type').value];
    const empty = EMPTY_VALUES.has(type) ? EMPTY_VALUES.get(type) : '';
    names.set(`inputs.${key}`, node.exists || input.get('required').value ? settingOf(node, caller) : empty);
  }
  return names;
}

const MOST_VARIANTS = 24;

/** One set of names for each combination of the matrix values that `text` uses. */
export function matrixVariants(matrix: DataNode, text: string, names: Names): Names[] {
  const used = new Set(text.match(/\bmatrix\.[\w.-]+/g));
  let variants = [names];
  for (const name of used) {
    const [axis = '', ...keys] = name.split('.').slice(1);
    const included = matrix.get('include').items();
    const values = [...matrix.get(axis).items(), ...included.map((entry) => entry.get(axis))]
      .map((node) => node.get(...keys))
      .filter((node) => node.string() !== undefined);
    if (values.length === 0) continue;
    variants = variants
      .flatMap((variant) => values.slice(0, MOST_VARIANTS).map((node) => ({ variant, node })))
      .slice(0, MOST_VARIANTS)
      .map(({ variant, node }) => new Map([...variant, [name, settingOf(node, names)]]));
  }
  return variants;
}
