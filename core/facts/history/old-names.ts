// Finds the commit that removed a name. Reading every old version would take minutes, so the code is opened only as it
// was when a document took the name up, and only the files that have changed since.

import { definitionOf } from '../../catalog/ecosystems/definitions.js';
import { unique, uniqueBy } from '../../collections.js';
import { baseName } from '../../paths.js';
import { type Revision, readTexts, revisionsIn } from '../../snapshot/revisions.js';
import { createNameFinder } from '../../syntax/names.js';
import { wordsIn } from '../../syntax/words.js';
import { type Removal, removalAt } from './change.js';
import { spread, type Timeline } from './timeline.js';

const BUDGET = { documentVersions: 12, commits: 24, files: 1500, bytes: 5_000_000, moves: 3, movedTo: 60 };

/** A name, and the documents that give it. */
export type Mentions = ReadonlyMap<string, readonly string[]>;

/** A file that defined the name until a commit, or later. */
interface Sighting {
  name: string;
  path: string;
  /** Only commits younger than this can have removed it. */
  age: number;
}

/** The commits at which the documents first gave the names, newest first. */
function commitsOfWriting(timeline: Timeline, mentions: Mentions): string[] {
  const documents = unique([...mentions.values()].flat());
  timeline.loadLogs(documents);
  const oldest = timeline.commits().at(-1) ?? '';
  const versions = documents.flatMap((path) => {
    const log = timeline.logOf(path);
    const written = spread(log, BUDGET.documentVersions).map(({ commit, after }) => ({ commit, id: after }));
    // A document that is older than the history in reach was there at its oldest commit.
    return log[0] && !log[0].before ? written : [{ commit: oldest, id: log[0]?.before, isOld: true }, ...written];
  });
  versions.sort((a, b) => timeline.ageOf(b.commit) - timeline.ageOf(a.commit));
  timeline.loadTexts(versions.map(({ id }) => id));
  const pending = new Set(mentions.keys());
  const commits = versions.filter(({ id, ...version }) => {
    const text = timeline.textOf(id);
    if (text === undefined) return 'isOld' in version;
    return [...pending].filter((name) => text.includes(name) && pending.delete(name)).length > 0;
  });
  return spread(unique(commits.map(({ commit }) => commit)).reverse(), BUDGET.commits);
}

/** A file that is named like one of the names is the likeliest to have held it, and then one that was deleted. */
function likeliestFirst(revisions: readonly Revision[], names: Iterable<string>): Revision[] {
  const words = new Set([...names].flatMap(wordsIn));
  const chanceOf = ({ path, after }: Revision) => {
    const own = wordsIn(baseName(path).replace(/\..*/, ''));
    return own.filter((word) => words.has(word)).length / (own.length || 1) + (after ? 0 : 1);
  };
  const ranked = revisions.map((revision) => ({ revision, chance: chanceOf(revision) }));
  return ranked.sort((a, b) => b.chance - a.chance).map(({ revision }) => revision);
}

function findSightings(timeline: Timeline, mentions: Mentions, isSource: (path: string) => boolean): Sighting[] {
  const moments = unique([timeline.commits()[0] ?? '', ...commitsOfWriting(timeline, mentions)]);
  const steps = moments.slice(1).map((commit, index) => `${moments[index]} ${commit}`);
  const changed = revisionsIn(timeline.git, steps).filter(({ path, before }) => before && isSource(path));
  // Each file is read once before any is read a second time.
  const oldest = uniqueBy(changed.toReversed(), ({ path }) => path);
  const ordered = unique([oldest, changed].flatMap((part) => likeliestFirst(part, mentions.keys())));
  const candidates = ordered.slice(0, BUDGET.files);
  const ids = candidates.flatMap(({ before }) => before ?? []);
  const texts = readTexts(timeline.git, ids, BUDGET.bytes);

  const pending = new Set(mentions.keys());
  const find = createNameFinder(pending);
  return candidates.flatMap(({ path, commit, before = '' }) => {
    const text = texts.get(before) ?? '';
    const age = timeline.ageOf(moments[moments.indexOf(commit) + 1] ?? '');
    const defined = [...find(text)].filter((name) => definitionOf(name, text) !== undefined && pending.delete(name));
    return defined.map((name) => ({ name, path, age }));
  });
}

const defines = (name: string) => (text: string | undefined) => definitionOf(name, text ?? '') !== undefined;

export function findRemovedNames(
  timeline: Timeline,
  mentions: Mentions,
  isSource: (path: string) => boolean,
): Map<string, Removal> {
  const removals = new Map<string, Removal>();
  const { textOf, ageOf } = timeline;
  let sightings = mentions.size > 0 && timeline.commits().length > 1 ? findSightings(timeline, mentions, isSource) : [];

  for (let move = 0; move <= BUDGET.moves && sightings.length > 0; move++) {
    timeline.loadLogs(sightings.map(({ path }) => path));
    const ends = timeline.findEnds(
      sightings.map(({ name, path, age }) => ({
        revisions: timeline.logOf(path).filter(({ commit }) => ageOf(commit) < age),
        holds: defines(name),
      })),
    );
    const siblings = timeline.revisionsBy(ends.flatMap((end) => end?.commit ?? []));
    const homesAfter = (end?: Revision) =>
      siblings
        .filter(({ commit, path, after }) => commit === end?.commit && after && isSource(path))
        .sort((a, b) => distance(a, end) - distance(b, end))
        .slice(0, BUDGET.movedTo);
    timeline.loadTexts(ends.flatMap(homesAfter).map(({ after }) => after));

    sightings = sightings.flatMap(({ name }, index) => {
      const end = ends[index];
      const before = textOf(end?.before) ?? '';
      const offset = definitionOf(name, before);
      if (!end || offset === undefined) return [];
      const home = homesAfter(end).find(({ after }) => defines(name)(textOf(after)));
      if (home) return { name, path: home.path, age: ageOf(end.commit) };
      const edit = { path: end.path, before, after: textOf(end.after) };
      removals.set(name, { ...removalAt(edit, name, offset), commit: end.commit });
      return [];
    });
  }
  return removals;
}

/** What left a file most likely went to one of the same name, or else to a new one. */
function distance({ path, before }: Revision, from?: Revision): number {
  if (baseName(path) === baseName(from?.path ?? '')) return 0;
  return before ? 2 : 1;
}
