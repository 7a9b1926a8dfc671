import { messageOf } from './errors.js';
import { parseJson } from './syntax/data/json.js';
import { SyntaxProblem } from './syntax/data/syntax-problem.js';

/** Why the text is not JSON, with the line. The engine's own message has none, and differs between its versions. */
export function jsonProblem(text: string): string | undefined {
  try {
    parseJson(text, false);
    return undefined;
  } catch (error) {
    const line = error instanceof SyntaxProblem ? error.line : undefined;
    return line === undefined ? messageOf(error) : `${messageOf(error)} on line ${line}`;
  }
}
