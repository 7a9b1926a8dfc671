import type { ChainLink, Diagnostic, Location, SharedPlace } from '../model/evidence.js';
import type { SourceRequest } from '../snapshot/sources/types.js';

/** A line that takes something from another repository. */
export interface SharedCall {
  kind: 'workflow' | 'action' | 'include';
  link: ChainLink;
}

/** Why a call was not followed. */
export interface CallProblem extends SharedCall {
  cause: 'missing' | 'broken';
  problem: string;
  remedy: string;
}

/**
 * The files of other repositories. Each is read through `Files` as if it lay in a folder such as `acme/workflows@v3`,
 * which no list of the repository's files holds.
 */
export interface SharedFiles {
  /** The folder of a repository at a ref. Undefined when it is out of reach. */
  open(request: SourceRequest, call: SharedCall): string | undefined;
  /** Whether the catalog says what a call of this name does, which opening it could only blur. */
  isDescribed(name: string): boolean;
  /** Notes the line through which a file is reached. */
  enter(path: string, link: ChainLink): void;
  /** Notes that a call leads to nothing that can be followed. */
  refuse(call: SharedCall, problem: string, remedy: string): void;
  /** The folder that `open` gave, for a path in it. Undefined for the repository's own paths. */
  folderOf(path: string): string | undefined;
  placeOf(location: Location): SharedPlace | undefined;
  /** The lines that lead to a shared file, from one in this repository on. */
  callersOf(path: string): ChainLink[];
  problemAt(location: Location): CallProblem | undefined;
  diagnostics(): Diagnostic[];
}
