import { maskSecrets, maskWords } from './secrets/mask.js';

/** Gives the 1-based line of each offset in `text`. */
export function lineFinder(text: string): (offset: number) => number {
  const starts = [0];
  for (let index = text.indexOf('\n'); index !== -1; index = text.indexOf('\n', index + 1)) starts.push(index + 1);
  return (offset) => {
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return low + 1;
  };
}

/** The line of the first match, or undefined. */
export function lineMatching(text: string, pattern: RegExp | string): number | undefined {
  const offset = typeof pattern === 'string' ? text.indexOf(pattern) : text.search(pattern);
  return offset === -1 ? undefined : lineFinder(text.slice(0, offset))(offset);
}

const LONGEST_SECRET = 1000;

/** One line of at most `length` characters, for quoting text or a command's words. Secrets are masked first. */
export function excerpt(quoted: string | readonly string[], length = 80): string {
  const text = typeof quoted === 'string' ? quoted : maskWords(quoted);
  const line = maskSecrets(text.slice(0, length * 8 + LONGEST_SECRET))
    .slice(0, length * 8)
    .replace(/\s+/g, ' ')
    .trim();
  if (line.length <= length) return line;
  const characters = [...line.slice(0, length * 2 + 2)];
  return characters.length > length ? cutShort(characters, length) : line;
}

const endsInCode = (text: string): boolean => text.split('`').length % 2 === 0;

/** A cut between backticks closes them again, or the one that is left would pair with the next in the message. */
function cutShort(characters: readonly string[], length: number): string {
  const kept = characters.slice(0, length - 1).join('');
  if (!endsInCode(kept)) return `${kept}…`;
  const shorter = characters.slice(0, length - 2).join('');
  return endsInCode(shorter) ? `${shorter}…\`` : `${shorter}…`;
}

/** "a, b and c", or "a, b, c and 4 more". */
export function listOf(items: readonly string[], most = 3): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : [...items];
  const last = shown.pop() ?? '';
  return shown.length > 0 ? `${shown.join(', ')} and ${last}` : last;
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "20,000". The locale's own means would load their data first, which takes as long as a rule. */
export const withCommas = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');

/** "1 file", "2 files". */
export const countOf = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** What white space separates. */
export const wordsOf = (text = ''): string[] => text.split(/\s+/).filter(Boolean);

/** A list of words, written with white space between them. */
export const wordSet = (text: string): ReadonlySet<string> => new Set(wordsOf(text));

/** Undefined for text that is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
