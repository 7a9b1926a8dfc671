import type { SyntaxNode } from 'unbash';
import type { Mask } from '../../../catalog/runners/types.js';
import type { Invocation } from '../../../catalog/tools/types.js';
import type { ChainLink } from '../../../model/evidence.js';
import type { Source } from '../../../syntax/shell/source.js';

export interface Variable {
  values: readonly string[];
  /** It may hold something else when the script runs. */
  doubtful?: boolean;
}

/** What a running shell remembers. A subshell works on a copy. */
export interface Shell {
  variables: Map<string, Variable>;
  inherited: Invocation['env'];
  /** Those in which CI systems, agents and task runners give the repository's root. */
  rootVariables: ReadonlySet<string>;
  /** The names that the script itself exports. */
  exported: Set<string>;
  functions: Map<string, { body: SyntaxNode; source: Source }>;
  args: Variable;
  /** `$0`. */
  name?: string;
  directory: string;
  previous: readonly string[];
  /** It went to a folder that the repository does not show, so `directory` is a guess. */
  lost: boolean;
  errexit: boolean;
  pipefail: boolean;
  ended?: 'exit' | 'return';
}

/** Where a piece of shell text stands, and what becomes of a failure there. */
export interface Frame {
  source: Source;
  /** Whether a piece of text hands a value to a later step of a CI job. */
  handsOn(text: string): boolean;
  via: readonly ChainLink[];
  /** What hides this piece's exit status. */
  mask?: Mask;
  /** What hides the status of the whole shell. */
  exitMask?: Mask;
  /** What hides the status of the function. */
  returnMask?: Mask;
  /** `set -e` does not apply, as in a condition or left of `&&`. */
  guarded: boolean;
  conditional: boolean;
  /** Its output or status is tested, and the test can fail the script. */
  judged: boolean;
  /** The text that runs right after this piece has succeeded, where that is known. */
  next?: string;
  /** Only the status of the last program counts, as in PowerShell. */
  keepsLastProgram?: boolean;
  /** It is a question: its answer picks what happens next, and no answer is a failure. */
  asked?: boolean;
}

/** A program that shell text starts. */
export interface ShellCall extends Invocation {
  /** The functions and sourced files on the way, and then the command itself. */
  links: readonly ChainLink[];
  mask?: Mask;
  conditional: boolean;
  judged: boolean;
  asked: boolean;
  /** Its words or its folder are partly a guess. */
  doubtful: boolean;
}

export function subshellOf(shell: Shell): Shell {
  const { variables, exported, functions } = shell;
  return { ...shell, variables: new Map(variables), exported: new Set(exported), functions: new Map(functions) };
}
