import type { Git } from './git.js';

export interface Entry {
  kind: 'file' | 'symlink' | 'submodule';
  executable?: boolean;
  /** Git's id of the staged or committed content. */
  objectId?: string;
  /** Listed by git, but left out of a sparse checkout. */
  sparse?: boolean;
}

/** Why a listed file gave no text. */
export interface ReadProblem {
  problem: string;
  /** The file is not at fault: it lies outside what was checked out. */
  outOfSight?: boolean;
}

/** What each kind of snapshot supplies. Links, limits and decoding are handled above it. */
export interface Backend {
  entries: ReadonlyMap<string, Entry>;
  readBytes(path: string): Uint8Array | ReadProblem;
  readLink(path: string): string | undefined;
  prefetch?(paths: readonly string[]): void;
}

export interface SnapshotOrigin {
  kind: 'work-tree' | 'index' | 'commit' | 'memory';
  /** The absolute path of the root. It never reaches a report. */
  root?: string;
  /** Absent where the files are not the top level of a git repository. */
  git?: Git;
  /** The commit whose history describes these files. */
  revision?: string;
  /** The commit that these files are compared with, in a diff. */
  base?: string;
  /** Only what one change brings is asked for, so the history of names is not searched. */
  isAboutChange?: boolean;
  /** The files of the index that are gone from a work tree. */
  deleted?: ReadonlyMap<string, Entry>;
  /** The files whose text is not that on the disk. */
  unsaved?: ReadonlySet<string>;
  /** What limits the view, such as git being missing. */
  caveats?: readonly string[];
  /** What these files are supposed to hold, and the disk lacks as yet. */
  unwritten?: ReadonlyMap<string, Uint8Array>;
}

/** The files of a repository at one moment. */
export interface Snapshot extends SnapshotOrigin {
  /** Files, links and submodules, in path order. */
  entries: ReadonlyMap<string, Entry>;
  /** The path with every link in it followed. Undefined when a link leaves the repository or loops. */
  resolve(path: string): string | undefined;
  /** Decoded text with `\n` line ends. Undefined when there is no such file. */
  read(path: string): string | ReadProblem | undefined;
  /** Whether the file starts with the mark of UTF-8, which `read` leaves out. */
  hasByteOrderMark?(path: string): boolean;
  /** In a work tree: whether a file can be run there, though the index may not say so yet. */
  runsOnDisk?(path: string): boolean;
  /** A hint that these files are about to be read. */
  prefetch(paths: readonly string[]): void;
}
