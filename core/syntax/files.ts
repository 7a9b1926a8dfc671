import type { Diagnostic } from '../model/evidence.js';
import type { DataNode } from './data/data-node.js';
import type { XmlElement } from './data/xml.js';
import type { SharedFiles } from './shared-files.js';

/** What a folder is for. Only `project`, `tests` and `docs` serve the repository's own development. */
export type Role = 'project' | 'tests' | 'docs' | 'fixture' | 'example' | 'template' | 'vendored';

/** Questions about names and places. None of them opens a file that could earn credit. */
export interface FileTree {
  /** Every file and link, in path order. */
  readonly all: readonly string[];
  /** Those that serve the repository's own development: no fixtures, examples, templates or vendored code. */
  readonly own: readonly string[];
  readonly submodules: readonly string[];
  /** Links are followed here and below, and letter case matters unless said otherwise. */
  isFile(path: string): boolean;
  isDirectory(path: string): boolean;
  exists(path: string): boolean;
  isExecutable(path: string): boolean;
  isSymlink(path: string): boolean;
  /** The path with its links followed. Undefined when one leaves the repository. */
  resolve(path: string): string | undefined;
  /** The names of a folder's files and folders. */
  children(directory: string): readonly string[];
  /** The files at any depth below a folder. */
  under(directory: string): readonly string[];
  /** The files with one of these names, in any letter case and any folder, own or not. */
  named(...names: string[]): readonly string[];
  /** Whether `named` would give any file. */
  hasName(name: string): boolean;
  /** How the repository spells a path that is given in any letter case. */
  findIgnoringCase(path: string): string | undefined;
  roleOf(path: string): Role;
  /** The files whose folder has this role. */
  inRole(role: Role): readonly string[];
  isOwn(path: string): boolean;
  /** Whether a `.gitignore` covers the path, as a file or as a folder. It need not exist. */
  isIgnored(path: string): boolean;
  /** Whether the path lies inside a submodule, or was left out of a sparse checkout. */
  isOutOfSight(path: string): boolean;
}

/**
 * The repository's files. A file that is missing, blank, unreadable or malformed reads as nothing, so it earns
 * nothing. The last two also become diagnostics, and make the levels that rest on them partial.
 */
export interface Files extends FileTree {
  text(path: string): string | undefined;
  /** For sweeps over many files: keeps little in memory, and passes over unreadable ones in silence. */
  peek(path: string): string | undefined;
  /** Whether the file is over the size that is read at all. */
  isTooLarge(path: string): boolean;
  /** Text is read without the mark, but some programs reject a file that has one. */
  hasByteOrderMark(path: string): boolean;
  /** Allows comments and trailing commas, except in the manifests whose tools refuse them. */
  json(path: string): DataNode;
  yaml(path: string): DataNode;
  toml(path: string): DataNode;
  xml(path: string): XmlElement | undefined;
  /** A hint that many files are about to be read, which saves time on an index or a commit. */
  prefetch(paths: readonly string[]): void;
  readonly shared: SharedFiles;
  /** Records a file that a reader could not make sense of. */
  diagnose(diagnostic: Diagnostic): void;
}
