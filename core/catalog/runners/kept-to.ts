// The files that a step is kept to. Undefined stands for all files, and for a limit that cannot be told.
import { groupBy, unique } from '../../collections.js';
import { childPath } from '../../paths.js';

type KeptTo = readonly string[] | undefined;

/** Negations, groups, variables, a way up, and choices between whole patterns. */
const UNREADABLE = /[!($]|\.\.|\{[^{}]{0,200}\*|\{\{/;
const ENDING = /^\*{1,2}(\.[\w{},.]+)$/;

export const eitherOf = (one: KeptTo, other: KeptTo): KeptTo => one && other && unique([...one, ...other]);

/** The first of each kind, kept to all that any of its kind is kept to. */
export const mergedBy = <Item extends { keptTo?: KeptTo }>(
  items: readonly Item[],
  kindOf: (item: Item) => unknown,
): Item[] =>
  [...groupBy(items, kindOf).values()].flatMap((alike) => {
    const keptTo = alike.map((item) => item.keptTo).reduce(eitherOf);
    return alike.slice(0, 1).map((first) => ({ ...first, keptTo }));
  });

/** The folders, unless the root is among them. */
export const keptToFolders = (folders: readonly string[]): KeptTo =>
  folders.length === 0 || folders.includes('') ? undefined : folders;

/** Tools disagree on whether `*` crosses folders, so only the folder before it and the file's ending are kept. */
export function keptToGlobs(globs: readonly string[], directory: string): KeptTo {
  if (globs.length === 0 || globs.some((glob) => UNREADABLE.test(glob))) return undefined;
  return globs.map((written) => {
    const glob = written.replace(/^\.?\//, '');
    const [plain = ''] = glob.split('*', 1);
    const folder = plain.slice(0, plain.lastIndexOf('/') + 1);
    const ending = ENDING.exec(glob.slice(glob.lastIndexOf('/') + 1))?.[1] ?? '';
    const isCutInChoice = folder.lastIndexOf('{') > folder.lastIndexOf('}');
    return childPath(directory, `${isCutInChoice ? '' : folder}**/*${ending}`);
  });
}
