import { GENERIC_STEMS, STOP_WORDS, stemOf } from '../../catalog/languages/english/stems.js';
import { memoize } from '../../collections.js';
import { WORD, wordsIn } from '../../syntax/words.js';

/** A word of the task, or two that follow each other in it. */
export interface Term {
  text: string;
  /** A `fragment` is two characters of a script without spaces, which may or may not be a word. */
  kind: 'word' | 'generic' | 'fragment' | 'pair';
}

export interface Query {
  terms: readonly Term[];
  /** How often the text has each term. Undefined when it has none. */
  count(text: string): number[] | undefined;
}

const MOST_WORDS = 80;
const LONGEST_WORD = 60;
/** Scripts that put no spaces between words, or join endings to them. They are matched two characters at a time. */
const UNSPACED = /([\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]+)/u;
const WORD_HERE = new RegExp(WORD, 'uy');
/** Inside a word: after a small letter and at another, or among capitals. */
const MID_WORD = /(?<=[\p{Ll}\p{Lu}])\p{Ll}|(?<=\p{Lu})\p{Lu}(?!\p{Ll})|(?<=\d)\d/uy;

function characterPairs(run: string): string[] {
  const characters = [...run];
  return characters.length === 1 ? characters : characters.slice(1).map((next, index) => characters[index] + next);
}

/** The task's words in order. An empty string stands where one was dropped. */
function wordsOfTask(task: string): string[] {
  const isUseful = (word: string) =>
    word.length > 1 && word.length <= LONGEST_WORD && !STOP_WORDS.has(word) && !/^\d\d$/.test(word);
  const parts = task.normalize('NFC').split(UNSPACED);
  const words = parts.flatMap((part, index) =>
    index % 2 === 1 ? wordsIn(part).flatMap(characterPairs) : wordsIn(part).map((word) => (isUseful(word) ? word : '')),
  );
  const wanted = new Set([...new Set(words)].slice(0, MOST_WORDS));
  return words.map((word) => (wanted.has(word) ? word : ''));
}

function endOfWord(text: string, start: number, least: number): number {
  let end = start;
  while (end < least) {
    WORD_HERE.lastIndex = end;
    end = WORD_HERE.test(text) ? WORD_HERE.lastIndex : end + 1;
  }
  return end;
}

function isMidWord(text: string, index: number): boolean {
  MID_WORD.lastIndex = index;
  return MID_WORD.test(text);
}

function kindOf(word: string): Term['kind'] {
  if (UNSPACED.test(word)) return 'fragment';
  return GENERIC_STEMS.has(stemOf(word)) ? 'generic' : 'word';
}

/** The terms, and the numbers of those that each stem stands for. A pair's key is its two stems with a space. */
function indexTerms(words: readonly string[]): { terms: Term[]; termsOf: Map<string, number[]> } {
  const terms: Term[] = [];
  const termsOf = new Map<string, number[]>();
  const add = (key: string, term: Term) => termsOf.has(key) || termsOf.set(key, [terms.push(term) - 1]);
  for (const text of words.filter(Boolean)) {
    add(stemOf(text), { text, kind: kindOf(text) });
  }
  for (const [index, second] of words.entries()) {
    const first = words[index - 1];
    if (!first || !second || UNSPACED.test(first + second) || terms.length >= MOST_WORDS * 2) continue;
    const keys = [stemOf(first), stemOf(second), `${stemOf(first)} ${stemOf(second)}`] as const;
    add(keys[2], { text: `${first} ${second}`, kind: 'pair' });
    // "rate limit" is also written `ratelimit`.
    const joined = stemOf(first + second);
    if (!termsOf.has(joined))
      termsOf.set(
        joined,
        keys.flatMap((key) => termsOf.get(key) ?? []),
      );
  }
  return { terms, termsOf };
}

/** Searches texts for the task's stems, which is far quicker than splitting each text into words. */
export function parseQuery(task: string): Query {
  const words = wordsOfTask(task);
  const { terms, termsOf } = indexTerms(words);
  const stems = [...new Set(words.filter(Boolean).map(stemOf))].sort((a, b) => b.length - a.length);
  const unspaced = new Set(stems.filter((stem) => UNSPACED.test(stem)));
  // Stems hold only letters, marks and digits, so none needs escaping.
  const anyStem = new RegExp(stems.join('|') || '(?!)', 'gi');
  const stemOfWritten = memoize((word: string) => {
    const stem = stemOf(word.toLowerCase());
    // `order2` is an order, unless the task says `order2`.
    return termsOf.has(stem) ? stem : stemOf(stem.replace(/\d{1,9}$/, ''));
  });

  function count(text: string): number[] | undefined {
    let counts: number[] | undefined;
    function tally(key: string): void {
      for (const term of termsOf.get(key) ?? []) {
        counts ??= terms.map(() => 0);
        counts[term] = (counts[term] ?? 0) + 1;
      }
    }

    let lastStem = '';
    let lastEnd = Number.NEGATIVE_INFINITY;
    anyStem.lastIndex = 0;
    for (let match = anyStem.exec(text); match; match = anyStem.exec(text)) {
      const { 0: found, index } = match;
      anyStem.lastIndex = index + 1;
      if (unspaced.has(found)) tally(found);
      if (unspaced.has(found) || isMidWord(text, index)) continue;
      const end = endOfWord(text, index, index + found.length);
      const stem = stemOfWritten(text.slice(index, Math.min(end, index + 2 * LONGEST_WORD)));
      tally(stem);
      if (index - lastEnd <= 1) tally(`${lastStem} ${stem}`);
      lastStem = stem;
      lastEnd = end;
      anyStem.lastIndex = end;
    }
    return counts;
  }

  return { terms, count };
}
