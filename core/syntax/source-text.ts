// Just enough reading of C-like languages to find calls, blocks and strings in a build script.

/** A string that never closes runs to the end of its line, so that no character is read twice. */
const STRING = /(["'`])(?:(?!\1)[^\\\n]|\\.){0,2000}\1?/g;
const STRING_OR_COMMENT = new RegExp(`${STRING.source}|//.*|/\\*[^]*?(?:\\*/|$)`, 'g');
/** Characters of one block. A longer one is cut short, which keeps reading linear when brackets never close. */
const LONGEST_BLOCK = 20_000;
const CLOSERS = new Map([
  ['{', '}'],
  ['(', ')'],
  ['[', ']'],
]);

export const blankOut = (text: string): string => text.replace(/[^\n]/g, ' ');

/** Keeps every offset and line where it was. */
export function withoutComments(text: string): string {
  return text.replace(STRING_OR_COMMENT, (found) => (found.startsWith('/') ? blankOut(found) : found));
}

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
