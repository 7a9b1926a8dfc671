import type { Override } from '../../core/model/report.js';

/** Control characters, line separators, and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** One printable line. Every formatter passes repository text through this first. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => (/\s/.test(character) ? ' ' : '\ufffd'));
}

/** As `printable`, and no CI runner that reads the log takes it for a command. */
export function logSafe(text: string): string {
  return printable(text)
    .replace(/##(?=(?:vso)?\[|teamcity)/g, '## ')
    .replace(/(^|\s)::/g, '$1: :');
}

/** The printable parts of a message. Those at odd places stood between backticks, and are code. */
export const codeSpansOf = (text: string): string[] => printable(text).split(/(?<!`)`([^`]+)`(?!`)/);

export const placeOf = ({ path, line }: { path?: string; line?: number }): string =>
  line === undefined ? (path ?? '') : `${path}:${line}`;

/** "+2.5", "-4.1" or "0.0". */
export const signed = (value: number): string => `${value > 0 ? '+' : ''}${value.toFixed(1)}`;

export const levelName = (level: number | null): string => (level === null ? 'n/a' : `L${level}`);

export const overrideText = ({ key, value }: Override): string => `${key}: ${value}`;
