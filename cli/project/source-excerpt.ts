import { maskLines } from '../../core/secrets/lines.js';

const LINES_AROUND = 1;
/** A finding can stand on the first line of a paragraph or a step, above what it quotes. */
const LINES_SEARCHED = 8;
/** A secret's name can stand this many lines above its value. */
const LINES_ANNOUNCING = 60;
/** More is read than is ever shown, so that no cut hides from the mask what a secret is. */
const UNSHOWN_END = 1000;
const NEIGHBOUR = { read: 2000, shown: 240 };
const SUBJECT = { read: 20_000, shown: 2000 };
const MARGIN = 100;

/** The masked lines around one, which reach as far as the texts that a finding quotes. */
export function sourceExcerpt(all: readonly string[], line: number, quoted: readonly string[]) {
  const quotes = (text: string) => quoted.some((each) => text.includes(each));
  const subject = line + Math.max(0, all.slice(line - 1, line + LINES_SEARCHED).findIndex(quotes));
  const isSubject = (number: number) => number === line || number === subject;
  const start = Math.max(1, line - LINES_AROUND);
  const first = Math.max(1, start - LINES_ANNOUNCING);
  const read = all
    .slice(first - 1, Math.max(subject, line + LINES_AROUND))
    .map((text, index) => text.slice(0, isSubject(first + index) ? SUBJECT.read : NEIGHBOUR.read));
  return maskLines(read)
    .slice(start - first)
    .map((text, index) => {
      const shown = isSubject(start + index) ? around(text, quoted) : part(text, 0, NEIGHBOUR.shown);
      return { line: start + index, text: shown.replaceAll('\t', '  ') };
    })
    .filter(({ text }) => text.trim() !== '');
}

/** From the first quotation to the last. With none to go by, any part of the line may be the one that is meant. */
function around(text: string, quoted: readonly string[]): string {
  if (text.length <= NEIGHBOUR.shown) return text;
  const showable = text.slice(0, SUBJECT.read - UNSHOWN_END);
  const found = quoted.filter((each) => showable.includes(each));
  if (found.length === 0) return part(text, 0, SUBJECT.shown);
  const from = Math.max(0, Math.min(...found.map((each) => showable.indexOf(each))) - MARGIN);
  const to = Math.max(...found.map((each) => showable.lastIndexOf(each) + each.length)) + MARGIN;
  return part(text, from, Math.min(to, from + SUBJECT.shown));
}

const part = (text: string, from: number, to: number): string =>
  `${from > 0 ? '…' : ''}${text.slice(from, to)}${to < text.length ? '…' : ''}`;
