import type { Location } from '../../model/evidence.js';

/** Something that guidance names, looked up in the repository. */
export interface Reference {
  kind: 'path' | 'link' | 'import' | 'command';
  /** As written. */
  text: string;
  location: Location;
  /** `dead` only when it is certain. Placeholders, generated output and what is out of sight are `unknown`. */
  status: 'live' | 'dead' | 'unknown';
  /** The file or folder that a live one names. Absent when several fit, and for a command that opens no script. */
  target?: string;
  /** What a dead one lacks: a task's name, or a path from the root. */
  missing?: { kind: 'task' | 'path'; name: string };
}

export interface Successor {
  /** `case`: only the letter case differs. `renamed`: git shows the move. */
  reason: 'case' | 'renamed';
  path: string;
  /** The edit to the reference's line, where it is certain. */
  edit?: { from: string; to: string };
}

export interface References {
  /** The documents that are written for agents: their own files, skills, and what those import. */
  readonly agentFiles: readonly string[];
  /** The references of one guidance document, in line order. */
  in(path: string): readonly Reference[];
  /** Where what a dead reference names is now. It may search the git history. */
  successorOf(reference: Reference): Successor | undefined;
}
