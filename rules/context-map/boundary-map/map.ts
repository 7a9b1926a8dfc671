import {
  ancestry,
  compareText,
  defineAnalysis,
  directoryOf,
  type Facts,
  groupBy,
  uniqueBy,
} from '../../../core/unstable.js';
import { type MapEntry, mapEntriesIn } from '../shared/map-entries.js';
import { readingOf } from '../shared/reading.js';

export interface RepositoryMap {
  entries: readonly MapEntry[];
  /** The share of the source files that described entries account for, from 0 to 1. */
  coverage: number;
  /** The folders with the most source that no described entry accounts for, largest first. */
  uncovered: readonly string[];
}

/** Fewer names than this in one document are passing mentions, unless they are folders that it explains. */
const FEWEST_ENTRIES = 3;

const sourceByFolder = defineAnalysis('source-by-folder', (facts) =>
  groupBy(readingOf(facts).sourceFiles(), directoryOf),
);

export function readMap(facts: Facts): RepositoryMap {
  const reading = readingOf(facts);
  const documents = reading.guidance.documents.filter(({ kind }) => kind !== 'agent-command');
  // A skill's map is the last one that a reader would be shown.
  documents.sort((a, b) => Number(a.kind === 'skill') - Number(b.kind === 'skill'));
  const isFolderEntry = ({ path, described }: MapEntry) => described && reading.files.isDirectory(path);
  // A list of the scripts to run is no map.
  const isPart = ({ path }: MapEntry) => reading.files.isDirectory(path) || reading.places.sourceIn(path) > 0;
  const isMap = (entries: readonly MapEntry[]) =>
    (entries.length >= FEWEST_ENTRIES && entries.some(isPart)) || entries.filter(isFolderEntry).length >= 2;
  const all = documents.map((document) => mapEntriesIn(facts, document)).filter(isMap);
  const ranked = all.flat().sort((a, b) => Number(b.described) - Number(a.described));
  const entries = uniqueBy(ranked, (entry) => entry.path);

  const described = new Set(entries.filter((entry) => entry.described).map((entry) => entry.path));
  // Whoever explains a file has pointed the reader at the folder of its siblings.
  const isSourceFile = (path: string) => reading.files.isFile(path) && reading.places.sourceIn(path) > 0;
  const visited = new Set([...described].filter(isSourceFile).map(directoryOf));
  const sourceFiles = reading.sourceFiles();
  const missed = [...sourceByFolder(facts.through({ scope: facts.lens.scope }))].filter(
    ([directory]) => !visited.has(directory) && !ancestry(directory).some((above) => described.has(above)),
  );
  const filesIn = (folders: typeof missed) => folders.reduce((sum, [, paths]) => sum + paths.length, 0);

  const areas = groupBy(missed, ([directory]) => directory.split('/', 2).join('/'));
  const uncovered = [...areas]
    .filter(([area]) => area !== '')
    .map(([area, folders]) => ({ area, size: filesIn(folders) }))
    .sort((a, b) => b.size - a.size || compareText(a.area, b.area))
    .map(({ area }) => area);
  return { entries, uncovered, coverage: sourceFiles.length === 0 ? 1 : 1 - filesIn(missed) / sourceFiles.length };
}
