import type { Query, Term } from './query.js';

const SATURATION = 1.2;
const TERM_WEIGHTS: Record<Term['kind'], number> = { word: 1, fragment: 1, generic: 0.5, pair: 0.5 };

export interface FieldMatch {
  scores: number[];
  /** For each text, how often it has each term. */
  counts: (number[] | undefined)[];
  /** What each term is worth. */
  weights: number[];
  /** For each term, how many of the texts have it. */
  holders: number[];
}

export const rarity = (holders: number, among: number): number =>
  Math.log(1 + (among - holders + 0.5) / (holders + 0.5));

/** Okapi BM25 over one field. `lengthEffect` is its `b`: how far a long text is discounted. */
export function matchField(
  { terms, count }: Query,
  texts: readonly string[],
  lengthEffect: number,
  emphasis: readonly number[] = [],
): FieldMatch {
  const counts = texts.map(count);
  const holders = terms.map((_, term) => counts.reduce((sum, row) => sum + (row?.[term] ? 1 : 0), 0));
  const weights = terms.map(
    ({ kind }, term) => TERM_WEIGHTS[kind] * rarity(holders[term] ?? 0, texts.length) * (emphasis[term] ?? 1),
  );
  const meanLength = texts.reduce((sum, text) => sum + text.length, 0) / texts.length;
  const scores = counts.map((row = [], index) => {
    const damping = SATURATION * (1 - lengthEffect + (lengthEffect * (texts[index]?.length ?? 0)) / meanLength);
    return row.reduce((sum, times, term) => sum + ((weights[term] ?? 0) * times) / (times + damping), 0);
  });
  return { scores, counts, weights, holders };
}

export function sharesOfBest(values: readonly number[]): number[] {
  const best = values.reduce((most, value) => Math.max(most, value), 0);
  return values.map((value) => (best > 0 ? value / best : 0));
}
