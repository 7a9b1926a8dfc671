export interface Sentence {
  /** On one line. Code spans keep their backticks. */
  text: string;
  /** Where it starts and ends. */
  line: number;
  lastLine: number;
}

const FULL_WIDTH_STOPS = '。！？';
const CODE_OR_STOP = /`[^`]*`|[。！？]|[.!?](?=\s)/g;
const ABBREVIATION = /(?:^|[\s(])(?:e\.g|i\.e|etc|vs|cf|incl|approx|\d{1,2})$/i;
const LONGEST_ABBREVIATION = 8;

/** For a piece of a block, in which code spans cannot be told apart. */
export const SENTENCE_END = /(?<!\be\.g|\bi\.e|\betc|\bvs)[.!?]\s|[。！？]/;

const UNSPACED_SCRIPTS = '\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}';
/** What parts a name in Latin letters from the prose around it. */
export const WORD_BREAK = new RegExp(`[\\s,;()"'“”‘’|、。，；：（）「」${UNSPACED_SCRIPTS}]+`, 'u');

/** Splits the text of a block that starts at `line`. A stop inside a code span or a file name ends nothing. */
export function splitSentences(text: string, line = 1): Sentence[] {
  const sentences: Sentence[] = [];
  let start = 0;
  let startLine = line;
  for (const end of sentenceEnds(text)) {
    const raw = text.slice(start, end);
    const body = raw.trim();
    const first = startLine + breaksIn(raw.slice(0, raw.length - raw.trimStart().length));
    if (body !== '')
      sentences.push({ text: body.replace(/\s{2,}|[^\S ]/g, ' '), line: first, lastLine: first + breaksIn(body) });
    startLine += breaksIn(raw);
    start = end;
  }
  return sentences;
}

const breaksIn = (text: string): number => (text.includes('\n') ? text.split('\n').length - 1 : 0);

function sentenceEnds(text: string): number[] {
  const stops = [...text.matchAll(CODE_OR_STOP)].filter(
    ({ 0: found, index }) => FULL_WIDTH_STOPS.includes(found) || (found.length === 1 && endsSentence(text, index)),
  );
  return [...stops.map(({ index }) => index + 1), text.length];
}

function endsSentence(text: string, index: number): boolean {
  const before = text.slice(Math.max(0, index - LONGEST_ABBREVIATION), index);
  return !ABBREVIATION.test(before) || (/\d$/.test(before) && index > 2);
}

const IDEOGRAPH = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/g;
const LETTERS = /[a-z\u00c0-\u052f]{2,}/gi;

/** About how many words a text has outside its code spans. Two ideographs count as one. */
export function wordCount(text: string): number {
  const prose = text.replace(/`[^`]*`/g, ' ');
  return (prose.match(LETTERS)?.length ?? 0) + (prose.match(IDEOGRAPH)?.length ?? 0) / 2;
}
