import { equals, FUNCTIONS, matches, not, type Truth, truthOf, type Value } from './ci-values.js';

/** Gives the value of a name, such as `github.ref` or `$CI_COMMIT_TAG`. */
export type Lookup = (name: string) => Value;

const QUOTED = /'(?:[^']|'')*'|"[^"]*"/;
const PATTERN = /\/(?:[^/\\]|\\.)*\/\w*/;
const OPERATOR = /&&|\|\||[=!<>]=|[=!]~/;
const NAME = /\$\{\w+\}|[\w$][\w.*-]*/;
const TOKEN = new RegExp([QUOTED, PATTERN, OPERATOR, NAME, /\S/].map(({ source }) => source).join('|'), 'g');

const LONGEST = 4000;
const MOST_TOKENS = 600;

const LITERALS = new Map<string, Value>([
  ['true', true],
  ['false', false],
  ['null', null],
  ['blank', null],
]);

const COMPARISONS = new Map<string, (a: Value, b: Value) => Truth>([
  ['==', equals],
  ['=', equals],
  ['is', (a, b) => (b === 'present' ? truthOf(a) : equals(a, b))],
  ['!=', (a, b) => not(equals(a, b))],
  ['=~', matches],
  ['!~', (a, b) => not(matches(a, b))],
  ...['<', '>', '<=', '>=', 'includes'].map((operator) => [operator, () => undefined] as const),
]);

/** Evaluates a condition of any CI system. What it cannot read is unknown, as is what only a run can tell. */
export function evaluate(expression: string, lookup: Lookup): Value {
  const tokens = expression.length > LONGEST ? [] : (expression.match(TOKEN) ?? []);
  if (tokens.length > MOST_TOKENS) return undefined;
  let position = 0;

  function take(...wanted: string[]): boolean {
    const found = wanted.includes(tokens[position]?.toLowerCase() ?? '');
    if (found) position++;
    return found;
  }

  function either(): Value {
    let left = both();
    while (take('||', 'or')) {
      const right = both();
      if (left === undefined) left = right === true ? true : undefined;
      else left ||= right;
    }
    return left;
  }

  function both(): Value {
    let left = comparison();
    while (take('&&', 'and')) {
      const right = comparison();
      if (left === undefined) left = truthOf(right) === false ? false : undefined;
      else left &&= right;
    }
    return left;
  }

  function comparison(): Value {
    const left = operand();
    const compare = COMPARISONS.get(tokens[position]?.toLowerCase() ?? '');
    if (!compare) return left;
    position++;
    return compare(left, operand());
  }

  function operand(): Value {
    if (take('!', 'not')) return not(truthOf(operand()));
    if (take('(')) return list()[0];
    const token = tokens[position++] ?? '';
    if (/^['"]/.test(token)) return token.slice(1, -1);
    if (/^[/\d]/.test(token)) return token;
    if (take('(')) {
      const values = list();
      return FUNCTIONS.get(token.toLowerCase())?.(values);
    }
    if (take('[')) return lookup(`${token}.${String(list()[0])}`);
    return LITERALS.has(token.toLowerCase()) ? LITERALS.get(token.toLowerCase()) : lookup(token);
  }

  function list(): Value[] {
    const values: Value[] = [];
    while (position < tokens.length && !take(')', ']')) {
      values.push(either());
      take(',');
    }
    return values;
  }

  const value = either();
  return position === tokens.length ? value : undefined;
}

/** Whether a condition can hold. No condition always does. */
export function mayHold(condition: string | undefined, lookup: Lookup): boolean {
  return !condition || truthOf(evaluate(condition, lookup)) !== false;
}

/** Replaces each `open … close` in a text. */
export function interpolate(text: string, open: string, close: string, replace: (inner: string) => string): string {
  const [head = '', ...parts] = text.split(open);
  const replaced = parts.map((part) => {
    const end = part.indexOf(close);
    return end === -1 ? open + part : replace(part.slice(0, end).trim()) + part.slice(end + close.length);
  });
  return head + replaced.join('');
}

/** A shell variable that stands for a value which only a run can know. */
export const placeholder = (expression: string): string => `\${${expression.slice(0, 60).replace(/\W+/g, '_')}_}`;
