// The decisions that a script prints.
import type { Decision } from '../../catalog/agents/types.js';
import { type HookLine, type HookSource, hookLinesWhere, textAround } from './source.js';

const FIELD = /\b(\w{1,40})[\\"'\] ]{0,4}[:=]>?[\\"' $]{0,5}(\w{0,20})/g;
const LITERALS = ['true', 'false', 'allow', 'approve', 'deny', 'ask', 'block', 'none', 'null'];

/** The values that a line gives to a key, in JSON, in code or in a `jq` filter. */
function valuesOf(line: string, key: string): string[] {
  if (!line.includes(key)) return [];
  return [...line.matchAll(FIELD)].flatMap(([, name, value = '']) => (name === key ? [value.toLowerCase()] : []));
}

/** Where the scripts print the decision. */
export function findDecision(
  sources: readonly HookSource[],
  { key, values, within, beside = [] }: Decision,
): HookLine | undefined {
  const isLacking = (other?: string) => other && hookLinesWhere(sources, (line) => line.includes(other)).length === 0;
  if ([within, beside].flat().some(isLacking)) return undefined;
  const fields = hookLinesWhere(sources, (line) => valuesOf(line, key).length > 0);
  const given = (spot: HookLine) => valuesOf(textAround(spot), key);
  const direct = fields.find((spot) => values.length === 0 || given(spot).some((value) => values.includes(value)));
  if (direct) return direct;

  // The value may reach the field through a variable or a helper's argument.
  if (!computesDecision(sources, key)) return undefined;
  const passes = (line: string, value: string) =>
    [`"${value}"`, `'${value}'`, `=${value}`, ` ${value} "`, ` ${value} '`].some((form) => line.includes(form));
  return hookLinesWhere(sources, (line) => values.some((value) => passes(line, value)))[0];
}

/** Whether the scripts give the key a value that they do not spell out there. */
export function computesDecision(sources: readonly HookSource[], key: string): boolean {
  return hookLinesWhere(sources, (line) => valuesOf(line, key).some((value) => !LITERALS.includes(value))).length > 0;
}
