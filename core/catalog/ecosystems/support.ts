import picomatch from 'picomatch';
import { unique } from '../../collections.js';
import { ancestry, childPath, directoryOf, joinPath } from '../../paths.js';
import { withoutComments } from '../../syntax/comments.js';
import type { Files } from '../../syntax/files.js';
import type { Project, VariableRead } from './types.js';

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

export const TOML_PACKAGE = /^\[\[packages?\]\]/m;

export function holdsEntries(path: string, entry: RegExp, files: Files): boolean {
  if (!files.isFile(path) || files.isOutOfSight(path)) return false;
  const text = files.peek(path);
  // What is too large to open, or binary, is not hollow.
  return text === undefined || entry.test(text);
}

const FLOATING_VERSION = /^[[(].*,|[+*]$|^latest|^RELEASE$/i;
/** A few ranges among many exact versions, as for a peer that users choose, leave a build pinned. */
const FLOATING_SHARE = 0.2;

/** For tools that install the very version that is written, unless it is written as a range. */
export const exactUnlessFloating =
  (version: RegExp, ...sharedFiles: string[]) =>
  ({ directory, location }: Project, files: Files): string | undefined => {
    const shared = ancestry(directory).flatMap((folder) => sharedFiles.map((name) => childPath(folder, name)));
    const paths = [...shared.filter((path) => files.isFile(path)), location.path];
    const versions = paths.flatMap((path) => captures(withoutComments(files.text(path) ?? '', 'whole-line'), version));
    const floating = versions.filter((written) => FLOATING_VERSION.test(written));
    return floating.length <= versions.length * FLOATING_SHARE ? paths[0] : undefined;
  };

const ADDRESS = String.raw`["']?(?:sparse\+)?https?://([^/\s"'<]{1,200})`;

/** Matches the host of an address that follows `lead`. */
export const hostAfter = (lead: string): RegExp => new RegExp(lead + ADDRESS, 'gm');

/** A pattern in which `NAME` stands for the name of an environment variable. */
export const variablePattern = (source: string): RegExp =>
  new RegExp(source.replace('NAME', '([A-Z][A-Z0-9_]{2,80})'), 'gm');

/** Finds the variables that stand in the last group of the patterns. */
export const readsMatching =
  (...patterns: RegExp[]) =>
  (text: string): VariableRead[] =>
    patterns
      .flatMap((pattern) => [...text.matchAll(pattern)])
      .map((match) => ({ name: match.at(-1) ?? '', index: match.index }));

/** The call by which most languages read a variable. */
export const commonReads = readsMatching(variablePattern(String.raw`\b(?:[gG]etenv|env\.get)\(["']NAME["']\)`));
