import picomatch from 'picomatch';
import { unique } from '../../collections.js';
import type { Ecosystem, Project } from '../../facts/projects/types.js';
import { directoryOf, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';

/** What a manifest says about its project. */
export type Manifest = Pick<Project, 'name' | 'tool' | 'dependencies' | 'commands'>;

/** Reads one ecosystem's manifests. */
export interface EcosystemReader {
  ecosystem: Ecosystem;
  /** The extensions of its program files. */
  extensions: readonly string[];
  /** The files that may be manifests. Of several in one folder, the first that reads is the project's. */
  manifests(files: Files): readonly string[];
  /** Undefined when the file describes no project. */
  read(path: string, files: Files): Manifest | undefined;
  /** The member folders of the workspace in `directory`. */
  members?(directory: string, files: Files): string[];
}

/** Lists the files with these names, in the order of the names. */
export const manifestsNamed =
  (...names: string[]) =>
  (files: Files): string[] =>
    names.flatMap((name) => files.named(name));

/** The first group of every match. */
export const captures = (text: string, pattern: RegExp): string[] =>
  unique([...text.matchAll(pattern)].flatMap((match) => match[1] ?? []));

/** Each wildcard multiplies the time that a failing match takes. */
const isModest = (glob: string): boolean => glob.length <= 200 && glob.split(/\*+/).length <= 5;

/** The folders that hold a `manifest` and match the globs, which are relative to `directory`. `!` excludes. */
export function expandMembers(files: Files, directory: string, globs: readonly string[], manifest: string): string[] {
  const matcherOf = (patterns: string[]) =>
    picomatch(
      patterns.filter(isModest).flatMap((pattern) => joinPath(directory, pattern) || []),
      { dot: true, noextglob: true },
    );
  const isIncluded = matcherOf(globs.filter((glob) => !glob.startsWith('!')));
  const isExcluded = matcherOf(globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
  return files
    .named(manifest)
    .map(directoryOf)
    .filter((folder) => folder !== directory && isIncluded(folder) && !isExcluded(folder))
    .filter((folder) => !folder.split('/').includes('node_modules'));
}

/** Those of the relative paths that are folders in the repository. */
export function existingFolders(files: Files, directory: string, relatives: readonly string[]): string[] {
  const folders = unique(relatives.flatMap((relative) => joinPath(directory, relative) ?? []));
  return folders.filter((folder) => folder !== directory && files.isDirectory(folder));
}
