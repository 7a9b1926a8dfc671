import { wordSet } from '../../../text.js';

const SHORTEST_STEM = 3;
/** One ending of each list is cut, in this order. */
const ENDINGS: readonly RegExp[] = [
  /(?<![su])s$/,
  /(?:ing|(?<!e)ed|(?<=[st])ion|(?<=.{4})(?:er|or|ment|able|ly))$/,
  /(?:ie|[eiy])$/,
  /(?<=([^aeious\d]))\1$/,
];

/** Cuts English endings. It only ever shortens, so a search for the stem finds every form of the word. */
export function stemOf(word: string): string {
  return ENDINGS.reduce((stem, ending) => {
    const shorter = stem.replace(ending, '');
    return shorter.length >= SHORTEST_STEM ? shorter : stem;
  }, word);
}

export const STOP_WORDS = wordSet(`
  a about after all also an and any are as at be been before being between but by can could did do does doesn don
  during each every for from had has have how if in instead into is isn it its just may me more most much must my no
  not now of on once one only onto or other our out over per please should so some such than that the their them then
  there these they this those through to too under until up us via was we were what when where whether which while who
  why will with within without would you your`);

/** Stems of what is said of any change. They help to rank, but alone they do not say where a task lies. */
export const GENERIC_STEMS = new Set(
  [
    ...wordSet(`
      add allow avoid better bug change chore code create delete enable ensure feat feature fix implement improve
      introduce make new prevent refactor remove rename something stuff support thing update use using work`),
  ].map(stemOf),
);
