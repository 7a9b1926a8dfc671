// The three-valued logic of CI conditions: `undefined` stands for what only a real run can know.
import { isBaseName } from '../branches.js';
import { matchesRegex } from './patterns.js';

/** Text of which only the beginning is known, such as the name of a tag. It is never empty. */
export interface OpenText {
  prefix: string;
}

export type Value = string | boolean | null | OpenText | undefined;
export type Truth = boolean | undefined;

export const SOME_TEXT: OpenText = { prefix: '' };

const isOpen = (value: Value): value is OpenText => typeof value === 'object' && value !== null;
const textOf = (value: string | boolean | null): string => String(value ?? '').toLowerCase();

export const truthOf = (value: Value): Truth => (value === undefined ? undefined : Boolean(value));

export const not = (truth: Truth): Truth => (truth === undefined ? undefined : !truth);

export function allOf(truths: readonly Truth[]): Truth {
  if (truths.includes(false)) return false;
  return truths.includes(undefined) ? undefined : true;
}

export const anyOf = (truths: readonly Truth[]): Truth => not(allOf(truths.map(not)));

/** No tag is called what a base branch is. */
const couldBe = ({ prefix }: OpenText, text: string): boolean =>
  text !== '' && text.startsWith(prefix) && !isBaseName(text);

export function equals(a: Value, b: Value): Truth {
  if (a === undefined || b === undefined) return undefined;
  if (isOpen(a)) return isOpen(b) || couldBe(a, textOf(b)) ? undefined : false;
  return isOpen(b) ? equals(b, a) : textOf(a) === textOf(b);
}

export function matches(value: Value, pattern: Value): Truth {
  if (value === undefined || isOpen(value) || typeof pattern !== 'string') return undefined;
  return value === null ? false : matchesRegex(String(value), pattern);
}

function startsWith(whole: Value, part: Value): Truth {
  if (whole === undefined || typeof part !== 'string') return undefined;
  if (!isOpen(whole)) return textOf(whole).startsWith(textOf(part));
  if (whole.prefix.startsWith(part)) return true;
  return part.startsWith(whole.prefix) ? undefined : false;
}

function contains(whole: Value, part: Value): Truth {
  if (whole === undefined || part === undefined || isOpen(part)) return undefined;
  if (isOpen(whole)) return whole.prefix.includes(textOf(part)) || undefined;
  return textOf(whole).includes(textOf(part));
}

function endsWith(whole: Value, part: Value): Truth {
  return typeof whole === 'string' && typeof part === 'string' ? whole.endsWith(part) : undefined;
}

function format([template, ...values]: Value[]): Value {
  if (typeof template !== 'string' || values.some((value) => typeof value !== 'string')) return undefined;
  return template.replace(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)]));
}

const isAmong = ([value, ...others]: Value[]): Truth => anyOf(others.map((other) => equals(value, other)));

/** The functions of GitHub's and Azure's expressions, by name in lower case. A run is assumed to go well. */
export const FUNCTIONS = new Map<string, (values: Value[]) => Value>([
  ['always', () => true],
  ['success', () => true],
  ['succeeded', () => true],
  ['succeededorfailed', () => true],
  ['cancelled', () => false],
  ['startswith', ([whole, part]) => startsWith(whole, part)],
  ['endswith', ([whole, part]) => endsWith(whole, part)],
  ['contains', ([whole, part]) => contains(whole, part)],
  ['format', format],
  ['fromjson', ([text]) => (text === 'false' ? false : text)],
  ['eq', ([a, b]) => equals(a, b)],
  ['ne', ([a, b]) => not(equals(a, b))],
  ['and', (values) => allOf(values.map(truthOf))],
  ['or', (values) => anyOf(values.map(truthOf))],
  ['in', isAmong],
  ['notin', (values) => not(isAmong(values))],
]);
