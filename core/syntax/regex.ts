// Regular expressions that a repository supplies. They run on an engine that takes linear time.
import { RE2JS, RE2JSException } from 're2js';

const LONGEST_PATTERN = 4000;
const LOOK_AROUND = /\(\?<?[=!](?:\\.|[^()\\]|\((?:\\.|[^()\\]){0,200}\)){0,200}\)/g;
const CLOSING_EXCLUSION = /\(\?!((?:\\.|[^()\\]){0,200})\)$/;

/** Undefined when the pattern is broken, or needs what only backtracking gives, such as a look ahead. */
export function compileRegex(pattern: string): RE2JS | undefined {
  if (pattern.length > LONGEST_PATTERN) return undefined;
  try {
    return RE2JS.compile(pattern);
  } catch (error) {
    if (error instanceof RE2JSException) return undefined;
    throw error;
  }
}

/** Whether the pattern matches anywhere in the text. */
export function regexTest(pattern: string, text: string): boolean | undefined {
  const find = (source: string) => compileRegex(source)?.matcher(text).find();
  const found = find(pattern);
  if (found !== undefined) return found;
  // A look around only takes matches away, and one that closes the pattern takes none when its own text is not there.
  const loosely = find(pattern.replace(LOOK_AROUND, ''));
  if (!loosely) return loosely;
  return find(pattern.replace(CLOSING_EXCLUSION, '(?:$1)')) === false ? true : undefined;
}

export const escapeRegex = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

const POSIX_PIECE = /\[\^?\]?(?:\[:\w+:\]|[^\]]){0,200}\]|\\.|./gs;

/** In a basic expression, `(`, `|` and their like mean themselves unless escaped. In brackets, so does `\`. */
export function fromPosix(pattern: string, isExtended: boolean): string {
  return pattern.replace(POSIX_PIECE, (piece) => {
    if (piece.length > 2) return piece.replaceAll('\\', '\\\\');
    if (piece === '\\<' || piece === '\\>') return '\\b';
    if (piece === '\\d') return 'd';
    if (isExtended || !'(){}|+?'.includes(piece.slice(-1))) return piece;
    return piece.length === 2 ? piece.slice(1) : `\\${piece}`;
  });
}
