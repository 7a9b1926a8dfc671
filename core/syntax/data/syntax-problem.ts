import { LIMITS } from '../../limits.js';

/** Thrown by a parser for a file that it cannot read. */
export class SyntaxProblem extends Error {
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

export const tooDeep = (): SyntaxProblem => new SyntaxProblem(`it nests deeper than ${LIMITS.nesting} levels`);

/** Also stops a value that holds itself, which a YAML alias can make. */
export function checkNesting(value: unknown, depth = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > LIMITS.nesting) throw tooDeep();
  for (const child of Object.values(value)) checkNesting(child, depth + 1);
}
