const CAPITALS = /\p{Lu}[\p{Lu}\d]*(?![\p{Ll}\d])/u;
const ORDINARY = /\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\d]+/u;

/** One word of prose, or of a name in any style. */
export const WORD = new RegExp(`${CAPITALS.source}|${ORDINARY.source}`, 'u');
const EACH_WORD = new RegExp(WORD, 'gu');
/** The same for ASCII text. Unicode's classes take milliseconds to compile. */
const EACH_ASCII_WORD = /[A-Z][A-Z\d]*(?![a-z\d])|[A-Z]?[a-z\d]+/g;
const NOT_ASCII = /[\u0080-\uffff]/;

/** In lower case: `runE2ETests-v2.sh` has `run`, `e2e`, `tests`, `v2` and `sh`. */
export function wordsIn(text: string): string[] {
  const words = text.match(NOT_ASCII.test(text) ? EACH_WORD : EACH_ASCII_WORD) ?? [];
  return words.map((word) => word.toLowerCase());
}

export const hasWord = (text: string, words: readonly string[]): boolean =>
  wordsIn(text).some((word) => words.includes(word));

/** In lower case, with compounds such as `type-check` left whole: for finding known names in prose. */
export const compoundsIn = (text: string): string[] => text.toLowerCase().match(/[\w-]+/g) ?? [];
