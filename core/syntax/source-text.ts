// Just enough reading of C-like languages to find calls, blocks and strings in a build script.

import { STRING_LITERAL } from './comments.js';

const STRING = new RegExp(STRING_LITERAL, 'g');
/** Characters of one block. A longer one is cut short, which keeps reading linear when brackets never close. */
const LONGEST_BLOCK = 20_000;
const CLOSERS = new Map([
  ['{', '}'],
  ['(', ')'],
  ['[', ']'],
]);

/** What stands between the bracket at `start` and its partner. */
export function enclosed(text: string, start: number): string {
  const opener = text.charAt(start);
  const closer = CLOSERS.get(opener);
  if (!closer) return '';
  const limit = Math.min(text.length, start + LONGEST_BLOCK);
  let depth = 0;
  for (let index = start; index < limit; index++) {
    if (text[index] === opener) depth++;
    else if (text[index] === closer && --depth === 0) return text.slice(start + 1, index);
  }
  return text.slice(start + 1, limit);
}

export interface StringLiteral {
  value: string;
  start: number;
  end: number;
}

export function stringsIn(text: string): StringLiteral[] {
  const closed = [...text.matchAll(STRING)].filter(([found, quote = '']) => found.length > 1 && found.endsWith(quote));
  return closed.map(({ 0: found, index }) => ({
    value: found.slice(1, -1).replace(/\\(["'`])/g, '$1'),
    start: index,
    end: index + found.length,
  }));
}
