import type { Query, Term } from './query.js';

const SATURATION = 1.2;
const TERM_WEIGHTS: Record<Term['kind'], number> = { word: 1, fragment: 1, generic: 0.5, pair: 0.5 };

export interface FieldMatch {
  /** For each text, from 0 to 1: the share that it has of the best score. */
  scores: number[];
  /** For each term, how many of the texts have it. */
  holders: number[];
}

/** Okapi BM25 over one field. `lengthEffect` is its `b`: how far a long text is discounted. */
export function matchField({ terms, count }: Query, texts: readonly string[], lengthEffect: number): FieldMatch {
  const counts = texts.map(count);
  const holders = terms.map((_, term) => counts.reduce((sum, row) => sum + (row?.[term] ? 1 : 0), 0));
  const weights = terms.map(({ kind }, term) => {
    const held = holders[term] ?? 0;
    return TERM_WEIGHTS[kind] * Math.log(1 + (texts.length - held + 0.5) / (held + 0.5));
  });
  const meanLength = texts.reduce((sum, text) => sum + text.length, 0) / texts.length;
  const scores = counts.map((row = [], index) => {
    const damping = SATURATION * (1 - lengthEffect + (lengthEffect * (texts[index]?.length ?? 0)) / meanLength);
    return row.reduce((sum, times, term) => sum + ((weights[term] ?? 0) * times) / (times + damping), 0);
  });
  return { scores, holders };
}

export function sharesOfBest(values: readonly number[]): number[] {
  const best = values.reduce((most, value) => Math.max(most, value), 0);
  return values.map((value) => (best > 0 ? value / best : 0));
}
