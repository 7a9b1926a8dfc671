// The ways in which a script says no: an exit status, or a decision that it prints.
import type { Decision } from '../../catalog/agents/types.js';
import { type HookLine, type HookSource, hookLinesWhere, textAround } from './source.js';

export interface HookExit extends HookLine {
  status: number;
}

const COMMAND_END = ['', ';', '&', '|', '{', '(', ')', 'then', 'else', 'do'];
const BARE_EXIT = /\bexit ["$]{0,2}\{?(\w+)/gi;
/** The argument of an exit call, or the value given to the exit code. */
const EXIT_EXPRESSION = /(?:\b(?:exit|SystemExit)\(|\bexitCode ?= ?)([^;\n]{1,120})/gi;
const RETURNED = /\breturn ([^;\n]{1,80})/g;
const ASSIGNED_NUMBER = /\b(\w{1,60}) ?(?:: ?\w{1,20} )?(?::=|[=:]) ?(\d{1,3})\b(?!\.)/g;
const ALTERNATIVES = /[?:]| if | else /;

/** Every place at which a script can end with a status that it spells out. */
export function exitsOf(source: HookSource): HookExit[] {
  const numbers = new Map<string, number[]>();
  for (const [, name = '', value] of source.lines.join('\n').matchAll(ASSIGNED_NUMBER)) {
    const known = numbers.get(name) ?? [];
    if (!known.includes(Number(value))) numbers.set(name, [...known, Number(value)]);
  }
  const statusesOf = (expression: string) =>
    expression.split(ALTERNATIVES).flatMap((part) => {
      const word = (part.split(')')[0] ?? '').trim().split('.').at(-1) ?? '';
      return /^\d+$/.test(word) ? [Number(word)] : (numbers.get(word) ?? []);
    });
  const called = (line: string) => [...line.matchAll(EXIT_EXPRESSION)].map((match) => match[1] ?? '');
  const exitsWithResult = source.lines.flatMap(called).some((expression) => /^(?:await )?[\w.]+\(/.test(expression));

  return source.lines.flatMap((line, index) => {
    const returned = exitsWithResult ? [...line.matchAll(RETURNED)].map((match) => match[1] ?? '') : [];
    const expressions = [...bareExits(line, source.inline), ...called(line), ...returned];
    return expressions.flatMap(statusesOf).map((status) => ({ source, index, status }));
  });
}

/** `exit 2` counts where a command can start, and not inside a message. */
function bareExits(line: string, inline: boolean): string[] {
  const starts = inline ? [...COMMAND_END, '"', "'"] : COMMAND_END;
  return [...line.matchAll(BARE_EXIT)].flatMap(({ index, 1: word = '' }) => {
    const before = line.slice(0, index).trimEnd();
    return starts.some((end) => (end === '' ? before === '' : before.endsWith(end))) ? [word] : [];
  });
}

const FIELD = /\b(\w{1,40})[\\"'\] ]{0,4}[:=]>?[\\"' $]{0,5}(\w{0,20})/g;
const LITERALS = ['true', 'false', 'allow', 'approve', 'deny', 'ask', 'block', 'none', 'null'];

/** The values that a line gives to a key, in JSON, in code or in a `jq` filter. */
function valuesOf(line: string, key: string): string[] {
  if (!line.includes(key)) return [];
  return [...line.matchAll(FIELD)].flatMap(([, name, value = '']) => (name === key ? [value.toLowerCase()] : []));
}

/** Where the scripts print the decision. */
export function findDecision(sources: readonly HookSource[], { key, values, within }: Decision): HookLine | undefined {
  if (within && hookLinesWhere(sources, (line) => line.includes(within)).length === 0) return undefined;
  const fields = hookLinesWhere(sources, (line) => valuesOf(line, key).length > 0);
  const given = (spot: HookLine) => valuesOf(textAround(spot), key);
  const direct = fields.find((spot) => values.length === 0 || given(spot).some((value) => values.includes(value)));
  if (direct) return direct;

  // The value may reach the field through a variable or a helper's argument.
  if (!fields.some((spot) => given(spot).some((value) => !LITERALS.includes(value)))) return undefined;
  const passes = (line: string, value: string) =>
    [`"${value}"`, `'${value}'`, `=${value}`, ` ${value} "`].some((form) => line.includes(form));
  return hookLinesWhere(sources, (line) => values.some((value) => passes(line, value)))[0];
}
