import {
  type Area,
  baseName,
  type ChainLink,
  inputFilesOf,
  joinPath,
  type Location,
  MAKES_FILES,
  type Resolution,
} from '../../../core/unstable.js';

/** Something that a set-up file needs and the repository lacks. */
export interface MissingTarget {
  kind: 'file' | 'task';
  name: string;
  location: Location;
  chain: readonly ChainLink[];
}

export const NOT_A_PLAIN_PATH = /[$*?{}[\]~<>:%\\]|^\/|^-/;

/** The target, when it is a plain path that is not there and that nothing is expected to create. */
export function missingFile(
  { files }: Area,
  directory: string,
  relative: string,
  location: Location,
  chain: readonly ChainLink[] = [],
): MissingTarget[] {
  const path = NOT_A_PLAIN_PATH.test(relative) ? undefined : joinPath(directory, relative);
  if (!path || files.exists(path) || files.isSymlink(path) || files.isIgnored(path) || files.isOutOfSight(path))
    return [];
  return [{ kind: 'file', name: path, location, chain }];
}

export function missingInCommand(area: Area, { runs, looseEnds }: Resolution): MissingTarget[] {
  if (runs.some(({ argv }) => MAKES_FILES.test(argv.slice(0, 4).join(' ')))) return [];
  const ends = looseEnds.flatMap(({ kind, name, location, chain }): MissingTarget[] =>
    kind === 'opaque' ? [] : [{ kind: kind === 'missing-task' ? 'task' : 'file', name, location, chain }],
  );
  const inputs = runs
    .filter(({ conditional, mask }) => !conditional && !mask?.reason.includes('||'))
    .flatMap((run) =>
      inputFilesOf(run).flatMap((input) => missingFile(area, run.directory, input, run.location, run.chain)),
    );
  // A program that is written out in the command, as with `node -e`, may make any file that it names.
  const isInCode = ({ name }: MissingTarget) =>
    runs.some(({ argv }) => argv.some((word) => word.includes('(') && word.includes(baseName(name))));
  return [...ends, ...inputs].filter((target) => target.kind === 'task' || !isInCode(target));
}
