import type { LooseEnd } from '../../catalog/runners/types.js';
import type { Selection } from '../../catalog/tools/selections.js';
import type { Invocation } from '../../catalog/tools/types.js';
import type { Location } from '../../model/evidence.js';
import type { Block } from '../../syntax/markup/types.js';
import type { SpelledCommand, TreeEntry } from '../guidance/types.js';
import type { SpelledCall } from './calls.js';
import type { Locator, Match } from './locator.js';

/** Something that guidance names, looked up in the repository. */
export interface Reference {
  kind: 'path' | 'link' | 'import' | 'command';
  /** As written. */
  text: string;
  location: Location;
  /** One that does not resolve need not be wrong: it may be an example, generated output, or out of sight. */
  resolves: boolean;
  /** The file or folder that it names. Absent when several fit, and for a command that opens no script. */
  target?: string;
}

/** A piece of text that may name a file or folder. */
export interface PathMention {
  /** `program` is also the script of an interpreter, or the file that a command must read. */
  form: 'code' | 'word' | 'link' | 'web-link' | 'import' | 'tree' | 'argument' | 'program';
  /** As written. */
  text: string;
  /** The path in it. */
  path: string;
  line: number;
  block: Block;
  /** The folders that it may start from, likeliest first. */
  bases: readonly string[];
  /** It opens a list item, a table row or a heading, as the entries of a map do. */
  leads?: boolean;
  /** A link that is looked up as loosely as a code span. */
  isLooseLink?: boolean;
  /** The text of its link. */
  label?: string;
  /** The line of a tree, or the command, that it stands in. */
  entry?: TreeEntry;
  command?: SpelledCommand;
  /** Its command makes, removes or fetches it. */
  isMade?: boolean;
  /** Its command runs in a container, or in a folder that is not here. */
  isAway?: boolean;
  /** What it was found to name. */
  match?: Match;
}

/** A command of guidance, followed from where it stands and from the folders that the text has just named. */
export interface CommandMention {
  command: SpelledCommand;
  calls(): readonly SpelledCall[];
  /** The folders that the text has just named. */
  near: readonly string[];
  resolves: boolean;
  /** The first script that it opens. */
  target?: string;
  /** The task that it asks for, and that none of those folders defines. */
  missingTask?: LooseEnd;
  /** The repository has no file for its runner, nor anything that would generate one. */
  lacksRunner?: boolean;
}

export interface References {
  /** The documents that are written for agents: their own files, skills, and what those import. */
  readonly agentFiles: readonly string[];
  /** The references of one guidance document, in line order. */
  in(path: string): readonly Reference[];
  /** The same, with the place of each in its document. */
  pathsIn(path: string): readonly PathMention[];
  commandsIn(path: string): readonly CommandMention[];
  /** What the test filters, markers, package filters and file arguments of any call or run select. */
  selectionsOf(call: Invocation): readonly Selection[];
  readonly locator: Locator;
}
