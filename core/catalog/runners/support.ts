import { memoize, memoizeWeakly, unique } from '../../collections.js';
import type { Location } from '../../model/evidence.js';
import { ancestry, baseName, childPath, joinPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { quoteWords } from '../../syntax/shell/source.js';
import type { Subprocess } from '../../syntax/subprocesses.js';
import type { Call, Expansion, Script } from './types.js';

/** Reads each file once for a repository. */
export function cached<T>(read: (files: Files, path: string) => T): (files: Files, path: string) => T {
  const readerFor = memoizeWeakly((files: Files) => memoize((path: string) => read(files, path)));
  return (files, path) => readerFor(files)(path);
}

/** The repository's own files with one of these names. */
export const ownFiles = (files: Files, ...names: string[]): string[] =>
  unique(files.named(...names)).filter((path) => files.isOwn(path) && names.includes(baseName(path)));

export const fileIn = (files: Files, directory: string, names: readonly string[]): string | undefined =>
  names.map((name) => childPath(directory, name)).find((path) => files.isFile(path));

/** The nearest file with one of these names, at or above a folder. */
export const fileAbove = (files: Files, directory: string, names: readonly string[]): string | undefined =>
  ancestry(directory)
    .map((folder) => fileIn(files, folder, names))
    .find(Boolean);

/** The folder that options such as `-C` lead to. Undefined when the repository does not have it. */
export function folderAfter(files: Files, start: string, changes: readonly string[]): string | undefined {
  let directory: string | undefined = start;
  for (const change of changes) directory = directory === undefined ? undefined : joinPath(directory, change);
  return directory !== undefined && files.isDirectory(directory) ? directory : undefined;
}

export const callAt = (location: Location, directory: string, argv: readonly string[]): Call => ({
  argv,
  env: {},
  directory,
  location,
});

/** For a runner that, like a wrapper, only starts other programs. */
export const forwardTo = (directory: string, ...commands: (readonly string[])[]): Expansion => ({
  steps: [],
  forwards: commands.map((argv) => ({ argv, env: {}, directory })),
});

export const withArguments = (text: string, args: readonly string[]): string =>
  args.length > 0 ? `${text.trimEnd()} ${quoteWords(args)}` : text;

/** For a call whose tasks are defined out of sight. The tool table may still know it. */
export const unseen = (...names: string[]): Expansion => ({ steps: [], opaque: names, alsoTool: true });

/** For a call of a runner that has no file here: it starts nothing that can be seen. */
export const nowhere = (...names: string[]): Expansion => ({ steps: [], opaque: names });

export const undefinedTask = (name: string, isCertain: boolean): Expansion =>
  isCertain ? { steps: [], missing: [name] } : unseen(name);

export const combine = (expansions: readonly Expansion[]): Expansion => ({
  steps: expansions.flatMap((expansion) => expansion.steps),
  forwards: expansions.flatMap((expansion) => expansion.forwards ?? []),
  tasks: expansions.flatMap((expansion) => expansion.tasks ?? []),
  missing: expansions.flatMap((expansion) => expansion.missing ?? []),
  opaque: expansions.flatMap((expansion) => expansion.opaque ?? []),
  alsoTool: expansions.some((expansion) => expansion.alsoTool),
});

/** Whether such a call runs, and with what, cannot be told without running the program. */
export function asScripts(found: readonly Subprocess[], start: Location, directory: string): Script[] {
  return found.map(({ text, line }) => ({
    text,
    location: { path: start.path, line: start.line + line - 1 },
    directory,
    conditional: true,
  }));
}
