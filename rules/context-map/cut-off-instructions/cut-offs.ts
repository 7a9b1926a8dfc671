import {
  ancestry,
  type Files,
  type InstructionFile,
  type Location,
  type SizeLimit,
  uniqueBy,
} from '../../../core/unstable.js';

/** Instructions that an agent stops reading partway. */
export interface CutOff {
  /** The first line that is lost. */
  location: Location;
  /** The files that count towards the limit, in the order of loading. */
  files: readonly string[];
  /** Absent when the file is too large to be read at all. */
  size?: number;
  /** How many lines are lost, whole or in part, not counting blank ones. */
  lostLines?: number;
}

/** `loaded` are the files that the agent with this limit loads. */
export function cutOffsUnder(limit: SizeLimit, loaded: readonly InstructionFile[], files: Files): CutOff[] {
  if (limit.of === 'joined') return whenJoined(limit, loaded, files);
  if (limit.of === 'each-rule')
    return loaded.filter(({ kind }) => kind === 'rule').flatMap(({ path }) => inChain([path], limit, files));
  // The snapshot gives up at the same size.
  const skipped = (limit.paths ?? []).filter((path) => files.isFile(path) && files.isTooLarge(path));
  return skipped.map((path) => ({ location: { path, line: 1 }, files: [path] }));
}

/** The agent joins one file from each folder, from the root down to where it works, and drops the rest. */
function whenJoined(limit: SizeLimit, loaded: readonly InstructionFile[], files: Files): CutOff[] {
  const entrypoints = loaded.filter(({ kind }) => kind === 'entrypoint' || kind === 'nested');
  const byDirectory = new Map(entrypoints.map(({ directory, path }) => [directory, path]));
  const cutOffs = [...byDirectory.keys()].flatMap((directory) => {
    const chain = ancestry(directory).flatMap((above) => byDirectory.get(above) ?? []);
    return inChain(chain.reverse(), limit, files);
  });
  const real = cutOffs.map(({ location: { path, line }, ...rest }) => ({
    ...rest,
    location: { path: files.resolve(path) ?? path, line },
  }));
  return uniqueBy(real, ({ location }) => location.path);
}

/** The cut in the last of these files, which are read one after another. */
function inChain(chain: readonly string[], limit: SizeLimit, files: Files): CutOff[] {
  const lineSizesOf = (path: string) =>
    (files.text(path) ?? '')
      .split(/(?<=\n)/)
      .map((line) => (limit.unit === 'bytes' ? Buffer.byteLength(line) : [...line].length));
  const sumOf = (sizes: readonly number[]) => sizes.reduce((sum, size) => sum + size, 0);

  const path = chain.at(-1) ?? '';
  const lines = lineSizesOf(path);
  const above = sumOf(chain.slice(0, -1).flatMap(lineSizesOf));
  const size = above + sumOf(lines);
  // With no room at all, the cut lies in a file further up, which has its own entry.
  if (size <= limit.size || above > limit.size) return [];
  let read = above;
  const lost = lines.findIndex((length) => {
    read += length;
    return read > limit.size;
  });
  const lostLines = lines.slice(lost).filter((length) => length > 1).length;
  return [{ location: { path, line: lost + 1 }, files: chain, size, lostLines }];
}
