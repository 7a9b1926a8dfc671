import type { Knowledge } from '../catalog/knowledge.js';
import type { Diagnostic } from '../model/evidence.js';
import type { Observations } from '../model/observations.js';
import type { Snapshot } from '../snapshot/types.js';
import type { Files } from '../syntax/files.js';
import type { SubjectFacts } from './subjects.js';

/** Everything that a rule can ask. Each fact is computed when it is first read, and only once. */
export interface Facts extends SubjectFacts {
  readonly files: Files;
  readonly observations: Observations;
  /** The catalog, with what packs have added to it. */
  readonly knowledge: Knowledge;
  /** The scope and the agent that these facts are narrowed to. */
  readonly lens: Lens;
  /** The same repository, for another scope or agent. */
  through(lens: Lens): Facts;
  /** Use `defineAnalysis`. */
  analyse<T>(analysis: Analysis<T>): T;
}

/** What a fact's reader works from. Its `facts` describe the whole repository, for every agent. */
export interface ReadContext {
  readonly files: Files;
  readonly facts: Facts;
  readonly knowledge: Knowledge;
  readonly snapshot: Snapshot;
  readonly now: Date;
  /** When set, only these documents have their claims checked. */
  readonly only?: ReadonlySet<string>;
  /** What is wrong with the files that this reader, and the facts that it has read, needed. */
  diagnostics(): Diagnostic[];
  /** Calls a pure function, or gives what it gave for this path and text before. */
  remember<T>(derive: (path: string, text: string) => T, path: string, text: string): T;
  /** As `facts`, with these subjects seen through the lens. */
  through(lens: Lens, ...subjects: (keyof SubjectFacts)[]): Facts;
}

/** The part of the repository that a scan is about. */
export interface Lens {
  /** A folder. Empty for the whole repository. */
  scope: string;
  /** The agent whose view is scored. Undefined for every agent. */
  agent?: string;
}

/** What rules conclude from the facts, and share. */
export interface Analysis<T> {
  name: string;
  conclude(facts: Facts): T;
}

export interface FactDefinition<T> {
  read(context: ReadContext): T;
  /** It outlives an edit to files that it did not read. So it must read only through `files`, and keep no budget. */
  lasts?: boolean;
  /** Keeps what the scope holds or inherits, and what the agent loads. Without it, the fact is the same for all. */
  narrow?(fact: T, lens: Lens, context: ReadContext): T;
}
