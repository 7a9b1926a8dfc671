// The part of jq that picks a field, or builds an answer: paths, `//`, pipes, literals and objects.
import { isKnownText, UNKNOWN_TEXT } from '../../syntax/trace/tracing.js';
import type { Filter } from './types.js';

/** Undefined stands for no result, as `empty` gives. */
type Query = (value: unknown) => unknown;

const TOKEN = /"(?:[^"\\]|\\.){0,2000}"|\/\/|[.$]?\w+|\S/g;
const CONSTANTS: Record<string, unknown> = { empty: undefined, null: null, true: true, false: false };

class Unread extends Error {}

function field(value: unknown, name: string): unknown {
  if (value === null || value === undefined) return value;
  if (typeof value !== 'object') throw new Unread();
  return Object.hasOwn(value, name) ? Reflect.get(value, name) : null;
}

function compile(program: string, variables: ReadonlyMap<string, string>): Query {
  const tokens = [...(program.match(TOKEN) ?? [])];
  const take = (token: string) => tokens[0] === token && tokens.shift() !== undefined;
  const stringOf = (token: string): string => (token.includes('\\(') ? UNKNOWN_TEXT : JSON.parse(token));

  function object(): Query {
    const members: [string, Query][] = [];
    while (!take('}')) {
      const key = tokens.shift() ?? '';
      if (!take(':')) throw new Unread();
      members.push([key.startsWith('"') ? stringOf(key) : key, alternatives()]);
      take(',');
    }
    return (value) => Object.fromEntries(members.map(([key, query]) => [key, query(value)]));
  }

  function term(): Query {
    const token = tokens.shift() ?? '';
    if (token === '{') return object();
    if (token === '(') {
      const inner = pipe();
      if (take(')')) return inner;
    }
    if (token === '.') return (value) => value;
    if (token.startsWith('.')) return (value) => field(value, token.slice(1));
    if (token.startsWith('"')) return () => stringOf(token);
    if (variables.has(token)) return () => variables.get(token);
    if (Object.hasOwn(CONSTANTS, token)) return () => CONSTANTS[token];
    if (token === 'fromjson') return (value) => JSON.parse(typeof value === 'string' ? value : '');
    throw new Unread();
  }

  function path(): Query {
    const steps = [term()];
    while (tokens[0]?.startsWith('.') || tokens[0] === '?') if (!take('?')) steps.push(term());
    return (value) => steps.reduce((result, step) => step(result), value);
  }

  function alternatives(): Query {
    const first = path();
    if (!take('//')) return first;
    const otherwise = alternatives();
    return (value) => {
      const result = first(value) ?? false;
      return result === false ? otherwise(value) : result;
    };
  }

  function pipe(): Query {
    const first = alternatives();
    if (!take('|')) return first;
    const then = pipe();
    return (value) => {
      const result = first(value);
      return result === undefined ? undefined : then(result);
    };
  }

  const query = pipe();
  if (tokens.length > 0) throw new Unread();
  return query;
}

export const jq: Filter = (args, input) => {
  const variables = new Map<string, string>();
  const words = [...args];
  for (let at = words.indexOf('--arg'); at !== -1; at = words.indexOf('--arg')) {
    const [, name, value = ''] = words.splice(at, 3);
    variables.set(`$${name}`, value);
  }
  const flags = words.filter((word) => word.startsWith('-')).join('');
  const [program = '.', ...files] = words.filter((word) => !word.startsWith('-'));
  if (files.length > 0 || !/^(?:-[rcne]+)*$/.test(flags)) return undefined;
  const text = flags.includes('n') ? 'null' : input();
  if (!isKnownText(text)) return undefined;
  try {
    const result = text.trim() === '' ? undefined : compile(program, variables)(JSON.parse(text));
    const line = typeof result === 'string' && flags.includes('r') ? result : JSON.stringify(result);
    const status = flags.includes('e') && (result ?? false) === false ? 1 : 0;
    return { output: result === undefined ? '' : `${line}\n`, status };
  } catch (error) {
    if (error instanceof Unread || error instanceof SyntaxError) return undefined;
    throw error;
  }
};
