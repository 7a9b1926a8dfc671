import { evaluate, interpolate, type Lookup, mayHold, placeholder } from '../../../syntax/ci-expression.js';
import {
  allOf,
  anyOf,
  equals,
  matches,
  not,
  SOME_TEXT,
  type Truth,
  truthOf,
  type Value,
} from '../../../syntax/ci-values.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import { passesBranchFilter, type Situation } from '../situations.js';

/** Parameter values by their full names, such as `parameters.target`. */
export type Parameters = ReadonlyMap<string, DataNode>;

const LONE_PARAMETER = /^<< ?([\w.-]+) ?>>$/;

/** The value behind a node that is only a reference to a parameter. */
export const dereference = (node: DataNode, parameters: Parameters): DataNode =>
  parameters.get(LONE_PARAMETER.exec(node.string() ?? '')?.[1] ?? '') ?? node;

export function substitute(text: string, parameters: Parameters): string {
  // A here-document also opens with `<<`, so only dotted names are filled in.
  return text.replace(/<< ?((?:parameters|pipeline|matrix)\.[\w.-]+) ?>>/g, (_, name: string) => {
    const value = parameters.get(name)?.string();
    return value === undefined || value.includes('<<') ? placeholder(name) : value;
  });
}

function lookupIn(parameters: Parameters, { event, branch }: Situation): Lookup {
  return (name) => {
    if (name === 'pipeline.git.branch') return branch ?? '';
    if (name === 'pipeline.git.tag') return event === 'tag' ? SOME_TEXT : '';
    if (name === 'pipeline.trigger_source') return 'webhook';
    if (name === 'pipeline.schedule.name') return '';
    const node = parameters.get(name);
    if (typeof node?.value === 'boolean') return node.value;
    return node?.string()?.includes('<<') ? undefined : node?.string();
  };
}

function logicValue(node: DataNode, lookup: Lookup): Value {
  if (typeof node.value === 'boolean') return node.value;
  const text = node.string();
  if (text !== undefined) {
    const isExpression = /\b(?:pipeline|parameters)\./.test(text);
    return isExpression ? evaluate(interpolate(text, '<<', '>>', String), lookup) : text;
  }
  const [operator = ''] = node.keys();
  const part = (...keys: string[]) => logicValue(node.get(operator, ...keys), lookup);
  const operands = () =>
    node
      .get(operator)
      .items()
      .map((item) => logicValue(item, lookup));
  if (operator === 'not') return not(truthOf(part()));
  if (operator === 'and') return allOf(operands().map(truthOf));
  if (operator === 'or') return anyOf(operands().map(truthOf));
  if (operator === 'matches') return matches(part('value'), part('pattern'));
  const [first, ...rest] = operator === 'equal' ? operands() : [];
  return rest.length > 0 ? allOf(rest.map((other) => equals(first, other))) : undefined;
}

export const truthIn = (logic: DataNode, parameters: Parameters, situation: Situation): Truth =>
  truthOf(logicValue(logic, lookupIn(parameters, situation)));

export function passesFilters(filters: DataNode, parameters: Parameters, situation: Situation): boolean {
  if (filters.string()) return mayHold(filters.string(), lookupIn(parameters, situation));
  if (situation.branch === undefined) return filters.get('tags').exists;
  const branches = filters.get('branches');
  const whole = (node: DataNode) =>
    node.strings().map((pattern) => (pattern.startsWith('/') ? `/^(?:${pattern.slice(1, -1)})$/` : pattern));
  return passesBranchFilter(situation.branch, whole(branches.get('only')), whole(branches.get('ignore')));
}
