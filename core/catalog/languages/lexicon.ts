import { groupBy, memoize, memoizeRecent, memoizeWeakly } from '../../collections.js';
import type { Concept, Lexicon, NameList, Shape, Vocabulary } from './types.js';

/** Latin, Greek and Cyrillic letters. A Unicode property would cost far more to compile. */
const LETTER = '[a-z0-9_\\u00c0-\\u052f]';
const GAP = '.{0,60}?';
const CLAUSE_START = '(?<=^[^a-z`]{0,6}|[,;:.!(|—–，；：、。] ?| - |(?:please|and|but|so|then) )';
const CLAUSE_END = '(?= ?(?:$|[,;:.!)|—–，；：、。]))';
const ODD_SPACE = /\s{2,}|[^\S ]/g;
const CODE_SPAN = /`[^`]*`/g;

/** Anything but ASCII and the punctuation, symbols and emoji that English text has too. */
const OTHER_LETTER = /[\u00c0-\u1fff\u2c00-\ud7ff\uf900-\ufdff\uff00-\uffef]/;
const MOST_REMEMBERED = 20_000;

/** How a pattern finds the edges of words. */
interface Alphabet {
  letter: string;
  wordStart(phrase: string): string;
  covers(phrase: string): boolean;
}

const ANY_ALPHABET: Alphabet = { letter: LETTER, wordStart: () => `(?<!${LETTER})`, covers: () => true };

/** For most sentences. With `\b`, and without other languages' phrases, a pattern is several times faster. */
const ASCII: Alphabet = {
  letter: '\\w',
  wordStart: (phrase) => (/^\^?\w/.test(phrase) && !/^\S*\|\W/.test(phrase) ? '\\b' : '(?<!\\w)'),
  covers: (phrase) => phrase.split(' ').every((word) => word.split('|').some((choice) => !OTHER_LETTER.test(choice))),
};

interface Sentence {
  plain: string;
  answers: Map<Concept, boolean>;
  patternOf(concept: Concept): RegExp | undefined;
}

/** Takes `knowledge.vocabularies`. Each concept is compiled when it is first asked for. */
export const lexiconOf = memoizeWeakly(createLexicon);

function createLexicon(vocabularies: readonly Vocabulary[]): Lexicon {
  const patternsIn = (alphabet: Alphabet) =>
    memoize((concept: Concept) => {
      const sources = vocabularies.flatMap((vocabulary) => sourceOf(vocabulary, concept, alphabet) ?? []);
      return sources.length > 0 ? new RegExp(sources.join('|')) : undefined;
    });
  const [asciiPattern, generalPattern] = [patternsIn(ASCII), patternsIn(ANY_ALPHABET)];
  // Readers ask many questions about one sentence, and each agent's view asks them again.
  const sentenceOf = memoizeRecent(MOST_REMEMBERED, (text: string): Sentence => {
    const plain = normalize(text);
    return { plain, patternOf: OTHER_LETTER.test(plain) ? generalPattern : asciiPattern, answers: new Map() };
  });

  function says(concept: Concept, text: string): boolean {
    const { plain, patternOf, answers } = sentenceOf(text);
    const answer = answers.get(concept) ?? patternOf(concept)?.test(plain) ?? false;
    answers.set(concept, answer);
    return answer;
  }

  const shapesOf = memoize((shape: Shape) => vocabularies.flatMap(({ shapes }) => shapes?.[shape] ?? []));
  const namesIn = memoize((list: NameList) => new Set(vocabularies.flatMap(({ names }) => names?.[list] ?? [])));

  return {
    says,
    mentions: (concept, text) => says(concept, text.replaceAll('`', ' ')),
    match: (shape, text) =>
      shapesOf(shape)
        .map((pattern) => text.match(pattern))
        .find(Boolean) ?? undefined,
    split: (shape, text) =>
      shapesOf(shape).reduce((pieces, pattern) => pieces.flatMap((piece) => piece.split(pattern)), [text]),
    lists: (list, name) => namesIn(list).has(name),
  };
}

function normalize(text: string): string {
  return text.replace(CODE_SPAN, '`…`').replace(ODD_SPACE, ' ').replaceAll('’', "'").toLowerCase();
}

function sourceOf({ phrases, unspaced }: Vocabulary, concept: Concept, alphabet: Alphabet): string | undefined {
  const usable = (phrases[concept] ?? []).filter((phrase) => phrase.trim() !== '' && alphabet.covers(phrase));
  if (usable.length === 0) return undefined;
  const either = (group: readonly string[]) =>
    `(?:${group.map((phrase) => phraseSource(phrase, unspaced ? ' ?' : ' ', alphabet)).join('|')})`;
  if (unspaced) return either(usable);
  const groups = [...groupBy(usable, alphabet.wordStart)];
  return groups.map(([start, group]) => `${start}${either(group)}(?!${alphabet.letter})`).join('|');
}

function phraseSource(phrase: string, space: string, { letter }: Alphabet): string {
  const runs = phrase
    .toLowerCase()
    .replace(/^\^|\$$/g, '')
    .split(' ... ');
  const gap = space === ' ' ? `(?!${letter})${GAP}(?<!${letter})` : GAP;
  const source = runs
    .map((run) =>
      run
        .split(' ')
        .map((word) => wordSource(word, letter))
        .join(space),
    )
    .join(gap);
  const start = phrase.startsWith('^') ? `(?=${source})${CLAUSE_START}` : '';
  return `${start}${source}${phrase.endsWith('$') ? CLAUSE_END : ''}`;
}

function wordSource(word: string, letter: string): string {
  const escaped = word.replace(/[.+?^${}()[\]\\]/g, '\\$&');
  return `(?:${escaped.replaceAll('*', `${letter}{0,12}`)})`;
}
