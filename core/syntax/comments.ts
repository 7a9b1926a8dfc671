/** A string that never closes runs to the end of its line, so that no character is read twice. */
export const STRING_LITERAL = /(["'`])(?:(?!\1)[^\\\n]|\\.){0,2000}\1?/;

const SLASHES = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/;
/** Inside a word, as in `$#` or a URL, the mark starts no comment. */
const HASH = /(?<![^\s;])#.*/;
const MARKUP = /<!--[\s\S]*?(?:-->|$)/;
const WHOLE_LINE = /(?<=(?:^|\n)[ \t]{0,40})(?:#|\/\/|\/\*|\* |<!--).*/;

const outsideStrings = (comment: RegExp) => new RegExp(`${STRING_LITERAL.source}|(${comment.source})`, 'g');
const anywhere = (comment: RegExp) => new RegExp(`()(${comment.source})`, 'g');

/** In each, the second group is the comment. */
const STYLES = {
  slash: outsideStrings(SLASHES),
  hash: outsideStrings(HASH),
  /** For Lisps, where a single quote starts no string. */
  semicolon: /(")(?:[^"\\\n]|\\.){0,2000}"?|(;.*)/g,
  markup: anywhere(MARKUP),
  /** For a file of any language: only the lines that hold nothing else. */
  'whole-line': anywhere(WHOLE_LINE),
};

export type CommentStyle = keyof typeof STYLES;

export const blankOut = (text: string): string => text.replace(/[^\n]+/g, ({ length }) => ' '.repeat(length));

/** Keeps every offset and line where it was. */
export function withoutComments(text: string, style: CommentStyle): string {
  return text.replace(STYLES[style], (found, _quote, comment) => (comment === undefined ? found : blankOut(found)));
}

/** The comment on the line above, which runners show as help. */
export const commentAbove = (lines: readonly string[], index: number): string | undefined =>
  /^\s*(?:#+|\/\/) ?(\w.*)/.exec(lines[index - 1] ?? '')?.[1]?.trim();
