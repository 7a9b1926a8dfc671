// How a guard, or a pointer to shared instructions, is written for an agent.
import type { Limit } from '../../../model/guards.js';
import type { Files } from '../../../syntax/files.js';

/** Something to add to a file, unless it is there. `blank` is what a new file starts as. */
export type Addition = { path: string; blank?: string } & (
  | /** An item for the list at these keys of a JSON document. */
  { keys: readonly string[]; item: unknown } /** One or more whole lines. */
  | { line: string }
);

export interface Writer {
  /** Its guards are rules, and need no script. */
  hasRules?: boolean;
  /** Empty when the agent has no way to say it. The words and the path of a limit hold nothing that needs quoting. */
  guard(limit: Limit, files: Files): Addition[];
  /** What makes it load the shared instructions at `path`. */
  pointer?(path: string, files: Files): Addition[];
  /** What a person must do before the guards hold. */
  thenDo?: string;
}

/** As a regular expression. A limit holds no other character that means something there. */
export const literally = (text: string): string => text.replace(/[.+]/g, '\\$&');
