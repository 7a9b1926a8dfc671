import type { Citable } from './evidence.js';

/**
 * Where a thing could be. `root-guidance` is the part of `guidance` that speaks for the whole repository, and
 * `pre-merge` the part of `ci` that runs on proposed changes.
 */
export type Place =
  'root-guidance' | 'guidance' | 'agent-settings' | 'manifests' | 'tasks' | 'hooks' | 'ci' | 'pre-merge' | 'tests';

/** What a rule looked for and did not find. It is absent only if all those places were read and understood. */
export interface Search {
  in: readonly Place[];
  /** For a command: the effects, or the tool, that were looked for. A program that is not known could be one. */
  for?: readonly string[];
  /** For work that is always called by its name, such as a release: an unknown program counts only if it is named so. */
  onlyIfNamed?: boolean;
  /** A script in another language, or a command that could not be followed, counts whatever it is named. */
  evenScripts?: boolean;
}

/** Something that could hold what a rule looked for. */
export interface Unknown extends Citable {
  /** `checkout`: a fuller clone would show it. `content`: no clone would. */
  cause: 'checkout' | 'content';
  /** What it is, as a sentence. */
  message: string;
  /** How to bring it into sight. */
  remedy?: string;
  /** Its name says that it is what was looked for, which is declared evidence. */
  isNamed?: boolean;
}
