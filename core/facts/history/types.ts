import type { Branches } from '../../snapshot/branches.js';
import type { FirstParents } from '../../snapshot/first-parents.js';

/** A file or folder that went away. */
export interface Removal {
  path: string;
  /** Absent when the removal is not committed yet. */
  commit?: string;
  /** The file had been removed before, and came back. */
  isRepeated?: boolean;
}

/** What git knows beyond the files. */
export interface History {
  /** What limits it: no git, no commits, or a shallow clone. */
  limit?: string;
  /** The id of the host that `origin` names, when it is a known kind. */
  host?: string;
  /** Undefined when the clone does not say which branch is the default. */
  branches(): Branches | undefined;
  /** Where a file or folder that no longer exists went. */
  renamedTo(path: string): string | undefined;
  /** Whether the file or folder is there, or was within the last 1,500 first-parent commits. */
  onceExisted(path: string): boolean;
  /** The latest removal of a path that is absent now. */
  removalOf(path: string): Removal | undefined;
  /** The files that fit a glob and were removed in the last 300 first-parent commits, latest first. */
  removalsMatching(pattern: string): readonly Removal[];
  /** What another file held right before a removal. Undefined when it was not there. */
  textBefore(removal: Removal, path: string): string | undefined;
  firstParents?: FirstParents;
  /** A hint that these paths and globs are about to be asked for, so that one search of the history serves them all. */
  prefetch(paths: readonly string[], patterns?: readonly string[]): void;
  /** As `prefetch`, for a rule's `prepare`. */
  prefetchAhead(paths: readonly string[], patterns?: readonly string[]): Promise<void>;
  /** One long search, after which no path needs another. */
  prefetchAll(): void;
}
