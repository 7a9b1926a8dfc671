// Finds the commands that a program in another language plainly starts.

import { lineFinder } from '../text.js';
import { quoteWords } from './shell/source.js';

/** A name, and the opening of its arguments or of a template. */
const CALL = /(?<![\w$])([A-Za-z_]\w{0,20}!?|\$)(?:\(\s{0,200}| |(?=`))(?=[["'`]|f["']|\w{1,20}\.exec)/g;
const ARGUMENT = /[\s,[\]]{0,200}(?:[fr]?(["'`])((?:\\.|(?!\1)[^\\\n]){0,500})\1|(\*?[\w.]{1,60})(?=\s{0,20}[,\])]))/y;
const INTERPOLATION = /[#$]?\{[^{}]{0,100}\}/g;
const PROGRAM = /^(?:[a-z.$][\w./${}-]*|[A-Z_]+=\S*)(?: |$)/;
export const COMMENT_LINE = /^\s*(?:#|\/\/|\*|::|rem\b)/i;
const MOST_ARGUMENTS = 40;

/** Whether a string starts as a command does, and not as prose. */
export const namesProgram = (text: string): boolean => PROGRAM.test(text);

/** Names that stand for a program, such as the one for the running interpreter. */
type Programs = ReadonlyMap<string, string>;

/** The literal arguments from an offset on. A plain name among them is an unknown word. */
function argumentsAt(text: string, offset: number, programs: Programs): string[] {
  const words: string[] = [];
  ARGUMENT.lastIndex = offset;
  for (let match = ARGUMENT.exec(text); match && words.length < MOST_ARGUMENTS; match = ARGUMENT.exec(text)) {
    const [whole, , literal, name = ''] = match;
    if (words.length > 0 && /^[ \t\r]*\n/.test(whole) && !whole.includes(',')) break;
    words.push(literal?.replace(INTERPOLATION, '$value') ?? programs.get(name) ?? '$value');
  }
  return words;
}

export interface Subprocess {
  text: string;
  line: number;
}

/** The calls in source text whose name is among `starters`, as shell text. Lines count from 1. */
export function findSubprocesses(
  text: string,
  starters: readonly string[],
  programs: Programs = new Map(),
): Subprocess[] {
  const lineAt = lineFinder(text);
  const lines = text.split('\n');
  return [...text.matchAll(CALL)].flatMap((match) => {
    const [opening, name = ''] = match;
    if (name !== '$' && !starters.includes(name)) return [];
    const line = lineAt(match.index);
    const words = argumentsAt(text, match.index + opening.length, programs).slice(name === 'step' ? 1 : 0);
    const [first = ''] = words;
    const isNamed = /\w/.test(text.charAt(match.index + opening.length)) && first === '$value';
    if (isNamed || !namesProgram(first) || COMMENT_LINE.test(lines[line - 1]?.slice(0, 200) ?? '')) return [];
    return { text: first.includes(' ') ? first : quoteWords(words), line };
  });
}
