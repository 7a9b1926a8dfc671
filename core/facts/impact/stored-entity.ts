// The table that a task changes, with the files that declare it and the type that stands for its rows.
import { SCHEMA_FILE, TABLE_DECLARATIONS } from '../../catalog/ecosystems/source-shapes.js';
import { STOP_WORDS } from '../../catalog/languages/english/stems.js';
import { ADDS_TO, DATA_STEMS, RECORD_STEMS } from '../../catalog/languages/english/tasks.js';
import { MIGRATION_FOLDER } from '../../catalog/tools/migrations.js';
import { groupBy, unique } from '../../collections.js';
import { wordsIn } from '../../syntax/words.js';
import { type Corpus, definitionsIn, stemsIn } from './signals.js';
import { titleOf } from './sources.js';
import type { RankedFile } from './types.js';

export interface StoredEntity {
  table: string;
  stems: readonly string[];
  /** The files of the schema, or where there are only migrations, the last one about the table. */
  schemas: readonly string[];
  /** The file that defines the type. */
  home?: string;
}

const MOST_SCHEMAS = 4;
const MOST_OPENED = 60;

const keyOf = (name: string): string => stemsIn(name).join(' ');

/** How many words lie between the table's name and the word that asks for data. Undefined when either is missing. */
function distanceInTask(task: string, name: readonly string[]): number | undefined {
  const words = wordsIn(task);
  const stems = stemsIn(task);
  const starts = stems.flatMap((_, at) => (name.every((stem, offset) => stems[at + offset] === stem) ? at : []));
  const cues = stems.flatMap((stem, at) => (DATA_STEMS.has(stem) ? at : []));
  const isAddedTo = (start: number) => {
    const next = words[start + name.length];
    if (RECORD_STEMS.has(stems[start + name.length] ?? '')) return true;
    return ADDS_TO.test(words.slice(0, start).join(' ')) && (next === undefined || STOP_WORDS.has(next));
  };
  // A table may itself be called `columns` or `properties`.
  const distancesFrom = (start: number) => cues.filter((cue) => cue !== start).map((cue) => Math.abs(cue - start));
  const distances = starts.flatMap((start) => (isAddedTo(start) ? 0 : distancesFrom(start)));
  return distances.length > 0 ? Math.min(...distances) : undefined;
}

export function storedEntityOf(
  task: string,
  ranked: readonly RankedFile[],
  { textOf, isSecondary }: Corpus,
): StoredEntity | undefined {
  const matching = ranked.map(({ path }) => path);
  const declarations = matching
    .filter((path) => SCHEMA_FILE.test(path) || MIGRATION_FOLDER.test(path))
    .flatMap((path) =>
      TABLE_DECLARATIONS.flatMap((pattern) =>
        Array.from(textOf(path).matchAll(pattern), ([, table = '']) => ({ path, table })),
      ),
    );
  const [nearest] = [...groupBy(declarations, ({ table }) => keyOf(table))]
    .flatMap(([key, group]) => {
      const distance = key === '' ? undefined : distanceInTask(task, key.split(' '));
      return distance === undefined ? [] : { key, group, distance };
    })
    .sort((a, b) => a.distance - b.distance || b.key.length - a.key.length);
  if (!nearest) return undefined;

  const { key, group } = nearest;
  const declaring = unique(group.map(({ path }) => path)).sort();
  const current = declaring.filter((path) => !MIGRATION_FOLDER.test(path));
  const programs = matching.filter((path) => !isSecondary(path) && !MIGRATION_FOLDER.test(path));
  const definesIt = (path: string) =>
    definitionsIn(textOf(path)).some((name) => /^[A-Z]/.test(name) && keyOf(name) === key);
  const namesakes = programs.filter((path) => keyOf(titleOf(path)) === key);
  return {
    table: group[0].table,
    stems: key.split(' '),
    schemas: current.length > 0 ? current.slice(0, MOST_SCHEMAS) : declaring.slice(-1),
    home: [...namesakes, ...programs].slice(0, MOST_OPENED).find(definesIt) ?? namesakes[0],
  };
}
