// Regular expressions that a repository supplies. They run on an engine that takes linear time.
import { RE2JS, RE2JSException } from 're2js';

const LONGEST_PATTERN = 4000;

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
export const regexTest = (pattern: string, text: string): boolean | undefined =>
  compileRegex(pattern)?.matcher(text).find();
