import { posix } from 'node:path';
import { unlessSecret } from '../../secrets/mask.js';
import { wordsOf } from '../../text.js';
import { fitsWildcard } from '../wildcard.js';

export type Variables = (name: string) => string | undefined;

/** Stands for what only Make itself could work out. */
const UNKNOWN = '${unknown}';

const MOST_EXPANSIONS = 2000;
const DEEPEST = 20;
const LONGEST = 20_000;
const CLOSERS = new Map(Object.entries({ '(': ')', '{': '}' }));
const SILENT = new Set(['info', 'warning', 'error', 'eval']);

/** The offset of the first of `characters` that stands outside any brackets, or -1. */
export function indexOutside(text: string, characters: string, from = 0): number {
  for (let index = from, depth = 0; index < text.length; index++) {
    const character = text.charAt(index);
    if (depth === 0 && characters.includes(character)) return index;
    if (character === '(' || character === '{') depth++;
    else if (character === ')' || character === '}') depth--;
  }
  return -1;
}

function splitArguments(text: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (let comma = indexOutside(text, ','); comma !== -1; comma = indexOutside(text, ',', start)) {
    parts.push(text.slice(start, comma));
    start = comma + 1;
  }
  return [...parts, text.slice(start)];
}

/** What `%` stands for when a name fits a pattern. */
export function stemOf(name: string, pattern: string): string | undefined {
  const percent = pattern.indexOf('%');
  if (percent === -1 || !fitsWildcard(name, pattern.replace('%', '*'))) return undefined;
  return name.slice(percent, name.length - (pattern.length - percent - 1));
}

const eachWord = (text: string, change: (word: string) => string) => wordsOf(text).map(change).join(' ');

function replacePattern(from: string, to: string, text: string): string {
  return eachWord(text, (word) => {
    const stem = stemOf(word, from.trim());
    return stem === undefined ? word : to.trim().replace('%', () => stem);
  });
}

const FUNCTIONS = new Map<string, (...args: string[]) => string>(
  Object.entries({
    shell: (command = '') => `$(${command})`,
    strip: (text = '') => text.trim(),
    sort: (text = '') => text,
    abspath: (text = '') => text,
    realpath: (text = '') => text,
    dir: (text = '') => eachWord(text, (word) => `${posix.dirname(word)}/`),
    notdir: (text = '') => eachWord(text, (word) => posix.basename(word)),
    firstword: (text = '') => wordsOf(text)[0] ?? '',
    lastword: (text = '') => wordsOf(text).at(-1) ?? '',
    addprefix: (prefix = '', text = '') => eachWord(text, (word) => prefix.trim() + word),
    addsuffix: (suffix = '', text = '') => eachWord(text, (word) => word + suffix.trim()),
    subst: (from = '', to = '', text = '') => (from && to.length < 200 ? text.split(from).join(to) : text),
    patsubst: (from = '', to = '', text = '') => replacePattern(from, to, text),
    if: (condition = '', then = '', otherwise = '') => (isSet(condition) ? then : otherwise),
    or: (...options: string[]) => options.find(isSet) ?? '',
  }),
);

const isSet = (text: string) => text.trim() !== '' && !text.includes('$');

/** Expands Make's references into shell text. A variable that is not defined becomes the shell's of that name. */
export function expandMake(text: string, variables: Variables): string {
  let budget = MOST_EXPANSIONS;

  function reference(body: string, scope: Variables, depth: number): string {
    const space = body.search(/\s/);
    if (space > 0 && /^[a-z-]+$/.test(body.slice(0, space))) {
      return callFunction(body.slice(0, space), splitArguments(body.slice(space + 1)), scope, depth);
    }
    const [name = '', substitution] = expand(body, scope, depth).split(':');
    const defined = unlessSecret(name, scope(name));
    if (defined === undefined) return /^[A-Za-z_]\w*$/.test(name) ? `\${${name}}` : UNKNOWN;
    const value = expand(defined, scope, depth);
    if (substitution === undefined) return value;
    const [from = '', to = ''] = substitution.split('=');
    return from.includes('%') ? replacePattern(from, to, value) : replacePattern(`%${from}`, `%${to}`, value);
  }

  function callFunction(name: string, written: string[], scope: Variables, depth: number): string {
    if (SILENT.has(name)) return '';
    if (name === 'foreach') {
      const [variable = '', list = '', body = ''] = written;
      const bound = (word: string) => (key: string) => (key === variable.trim() ? word : scope(key));
      return eachWord(expand(list, scope, depth), (word) => expand(body, bound(word), depth));
    }
    const args = written.map((arg) => expand(arg, scope, depth));
    if (name !== 'call') return FUNCTIONS.get(name)?.(...args) ?? UNKNOWN;
    const parameters = (key: string) =>
      /^\d$/.test(key) ? (args[Number(key)] ?? '').replaceAll('$', '$$$$') : scope(key);
    return expand(scope(args[0]?.trim() ?? '') ?? UNKNOWN, parameters, depth);
  }

  function expand(input: string, scope: Variables, depth: number): string {
    let output = '';
    let index = 0;
    for (let dollar = input.indexOf('$'); dollar !== -1; dollar = input.indexOf('$', index)) {
      if (depth > DEEPEST || budget-- <= 0 || output.length > LONGEST) return UNKNOWN;
      const next = input.charAt(dollar + 1);
      const closer = CLOSERS.get(next);
      const end = closer ? indexOutside(input, closer, dollar + 2) : dollar + 1;
      if (end === -1) break;
      const body = closer ? input.slice(dollar + 2, end) : next;
      output += input.slice(index, dollar) + (next === '$' ? '$' : reference(body, scope, depth + 1));
      index = end + 1;
    }
    return output + input.slice(index);
  }

  return expand(text, variables, 0);
}
