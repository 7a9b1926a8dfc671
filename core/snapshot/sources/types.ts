import type { Snapshot } from '../types.js';

/** Another repository, as a file of the scanned one names it. */
export interface SourceRequest {
  /** Its path on the host, such as `acme/workflows`. */
  repository: string;
  /** A tag, a branch or a commit id. The default branch unless given. */
  ref?: string;
  /** The scanned repository's host unless given. */
  host?: string;
  /** For a `ref` that is a range of versions: the tag that it stands for, if no tag or branch has that very name. */
  chooseTag?(tags: readonly string[]): string | undefined;
}

export interface Source {
  commit: string;
  /** Read from git objects. One commit is one snapshot, however often it is asked for. */
  snapshot: Snapshot;
  /** The host did not answer, so the ref is where it was when it was last fetched. */
  isStale?: boolean;
}

export interface SourceProblem {
  kind: 'missing' | 'unknown-ref' | 'unreadable';
  /** A sentence that names the repository, and no path of this machine. */
  problem: string;
  remedy: string;
}

/** The other repositories that one scanned repository can reach. */
export interface Sources {
  /** Whether there is anywhere to look. */
  readonly isEmpty: boolean;
  open(request: SourceRequest): Source | SourceProblem;
  /** Whether a repository has the scanned one's owner. */
  hasOwner(repository: string): boolean;
}

/** A repository that is on this machine, or that can be brought here. It throws a GitError when it cannot be read. */
export interface SourceRepository {
  /** The commit of each full ref name, and of `HEAD`. */
  refs(): ReadonlyMap<string, string>;
  /** Undefined when it has no such commit. `ref` is a name that points at it. */
  at(commit: string, ref?: string): Source | undefined;
}
