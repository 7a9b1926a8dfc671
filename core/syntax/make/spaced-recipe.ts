import type { Diagnostic } from '../../model/evidence.js';
import type { Files } from '../files.js';

/** From here on Make may skip lines or take them as text, or the file is for another Make. */
const CHANGES_READING = /^[ \t]{0,40}(?:ifn?eq|ifn?def|(?:export |override )?define|\.RECIPEPREFIX|!|\.if)/;
const RULE = /^[\w./-]{1,100}:(?!:?=)[^=\\]{0,300}$/;
/** Neither a rule, an assignment, a directive nor a comment. */
const SPACED_RECIPE = /^ {1,40}(?!-?s?include |export |unexport |vpath |undefine )[\w@./-][^:=$\\]{0,300}$/;

/** A recipe that is indented with spaces, on which Make stops with "missing separator". */
export function spacedRecipeIn(path: string, files: Files): Diagnostic[] {
  const lines = (files.peek(path) ?? '').split('\n');
  for (const [index, line] of lines.entries()) {
    if (CHANGES_READING.test(line)) break;
    const follows = RULE.test(lines[index - 1] ?? '') && !lines[index - 2]?.endsWith('\\');
    if (!follows || !SPACED_RECIPE.test(line)) continue;
    const message = 'It is not a valid Makefile: a recipe must be indented with a tab.';
    return [{ kind: 'malformed', path, line: index + 1, message }];
  }
  return [];
}
