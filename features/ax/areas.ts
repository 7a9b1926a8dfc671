import { compareText, groupBy, uniqueBy } from '../../core/collections.js';
import { titleOf } from '../../core/facts/impact/sources.js';
import type { Impact } from '../../core/facts/impact/types.js';
import { childPath, directoryOf } from '../../core/paths.js';

export interface Area {
  directory: string;
  files: readonly string[];
}

/** An area that holds more than this share of the files is split into its folders. */
const LARGEST_SHARE = 0.25;

function split({ directory, files }: Area): Area[] {
  const start = directory === '' ? 0 : directory.length + 1;
  const partOf = (path: string) =>
    directoryOf(path) === directory ? directory : childPath(directory, path.slice(start).split('/', 1)[0] ?? '');
  return [...groupBy(files, partOf)].map(([part, own]) => ({ directory: part, files: own }));
}

/** The largest areas, largest first. */
export function mainAreas(scope: string, files: readonly string[], most: number): Area[] {
  const areas: Area[] = [];
  const pending = files.length > 0 ? [{ directory: scope, files }] : [];
  for (const area of pending) {
    const isFlat = area.files.every((path) => directoryOf(path) === area.directory);
    if (isFlat || area.files.length <= files.length * LARGEST_SHARE) areas.push(area);
    else for (const part of split(area)) pending.push(part);
  }
  return areas.sort((a, b) => b.files.length - a.files.length || compareText(a.directory, b.directory)).slice(0, most);
}

/** The files that stand for an area's work: those that change most, and of equals the largest. */
export function busiestFiles({ files }: Area, impact: Impact, most: number): string[] {
  const busiest = files
    .map((path) => ({ path, activity: impact.activityOf(path), size: impact.sizeOf(path) }))
    .sort((a, b) => b.activity - a.activity || b.size - a.size || compareText(a.path, b.path))
    .map(({ path }) => path);
  return uniqueBy(busiest, titleOf).slice(0, most);
}
