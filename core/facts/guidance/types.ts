import type { Location } from '../../model/evidence.js';
import type { Block, ParsedDocument } from '../../syntax/markup/types.js';

/** `import`: pulled into an agent file by `@path` or a pointer. `linked`: an entrypoint or CONTRIBUTING links to it. */
export type DocumentKind =
  | 'entrypoint'
  | 'import'
  | 'nested'
  | 'rule'
  | 'skill'
  | 'agent-command'
  | 'readme'
  | 'contributing'
  | 'developer'
  | 'linked';

export interface GuidanceDocument extends ParsedDocument {
  kind: DocumentKind;
  /** The agents that load it. Undefined for a document that anyone reads, such as the README. */
  agents?: readonly string[];
  /** The folder that it speaks for. Empty for the whole repository. */
  directory: string;
  /** It says nothing of its own: it only imports other documents, or sends the reader to one. */
  isPointer: boolean;
}

/** A file that an agent loads for the whole repository, with everything that comes in through it. */
export interface Entrypoint {
  /** Where the agent looks for it. It may be a link. */
  path: string;
  agents: readonly string[];
  /** The real file first, then what it imports or points to, each once. */
  documents: readonly GuidanceDocument[];
}

/** One line of a directory tree that is drawn in a code block. */
export interface TreeEntry {
  /** The name as written. */
  name: string;
  /** The names above it joined with its own, without a trailing slash or the checkout's own name. */
  path: string;
  description: string;
  location: Location;
  parent?: TreeEntry;
  block: Block;
}

/** A command line that guidance spells out, in a code block or a code span. It may or may not resolve. */
export interface SpelledCommand {
  /** Without a prompt. */
  text: string;
  location: Location;
  /** Where the text says to run it: after an earlier `cd`, else the folder that the document speaks for. */
  directory: string;
  /** An earlier line of its block changed to a folder that is not in this repository. */
  isAway?: boolean;
  /** It stands in a third party's skill, or in a tool's boilerplate. */
  isBorrowed?: boolean;
  /** The comment beside or above it. */
  comment?: string;
  block: Block;
  document: GuidanceDocument;
}

export interface Guidance {
  /** Each real file once, however many links lead to it. An agent file that nothing loads is left out. */
  documents: readonly GuidanceDocument[];
  /** Empty ones are left out. */
  entrypoints: readonly Entrypoint[];
  commands: readonly SpelledCommand[];
  trees: readonly TreeEntry[];
  /** The commands and the tree entries of one document. Cheaper than filtering them all. */
  commandsIn(path: string): readonly SpelledCommand[];
  treesIn(path: string): readonly TreeEntry[];
  /** Parses any document in the repository, guidance or not. */
  parse(path: string): ParsedDocument | undefined;
}
