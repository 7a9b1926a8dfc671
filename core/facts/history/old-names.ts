// Finds the commit that removed a name. Reading every old version would take minutes, so the code is opened only as it
// was when a document took the name up, and only the files that have changed since.

import { definitionOf } from '../../catalog/ecosystems/definitions.js';
import { memoize, unique } from '../../collections.js';
import { baseName } from '../../paths.js';
import { type Revision, readTexts, revisionsIn } from '../../snapshot/revisions.js';
import { createNameFinder } from '../../syntax/names.js';
import { wordsIn } from '../../syntax/words.js';
import { type NameRemoval, removalAt } from './change.js';
import { spread, type Timeline } from './timeline.js';

export const MOST_DOCUMENTS = 200;
const BUDGET = { edits: 300, commits: 48, files: 600, bytes: 2_500_000, moves: 3, movedTo: 30 };
/** A document is often written from memory, or merged with the change that outdates it. */
const COMMITS_BEFORE = 8;

export interface Mention {
  /** The paths of the documents that give it, and those that they may have had before. */
  documents: readonly string[];
  /** The name with its qualifiers and the code near it, which hint at the file. */
  context: string;
}

export type Mentions = ReadonlyMap<string, Mention>;

/** A file that defined the name until a commit, or later. */
export interface Sighting {
  name: string;
  path: string;
  /** Only commits younger than this can have removed it. */
  age: number;
}

/** For the age of each commit at which a document first gave some of the names, the words of those names. */
function momentsOfWriting(timeline: Timeline, mentions: Mentions): Map<number, Set<string>> {
  const documents = unique([...mentions.values()].flatMap((mention) => mention.documents)).slice(0, MOST_DOCUMENTS);
  timeline.loadLogs(documents);
  const oldest = timeline.commits().length - 1;
  const edits = unique(documents.flatMap(timeline.logOf).map(({ commit }) => commit))
    .sort((a, b) => timeline.ageOf(b) - timeline.ageOf(a))
    .slice(-BUDGET.edits);

  const pending = new Map(mentions);
  const moments = new Map<number, Set<string>>();
  function note(age: number, names: readonly (readonly [string, Mention])[]): void {
    const words = names.flatMap(([, { context }]) => wordsIn(context));
    for (const at of words.length > 0 ? [age, Math.min(oldest, age + COMMITS_BEFORE)] : []) {
      moments.set(at, new Set([...(moments.get(at) ?? []), ...words]));
    }
  }
  for (const [commit, text] of timeline.additionsBy(edits, documents)) {
    const first = [...pending].filter(([name]) => text.includes(name) && pending.delete(name));
    note(timeline.ageOf(commit), first);
  }
  // The rest was written before the edits in reach, or is not committed.
  if (edits.length === BUDGET.edits) note(timeline.ageOf(edits[0] ?? ''), [...pending]);
  else if (timeline.isCutOff()) note(oldest, [...pending]);
  return moments;
}

/** The versions that the files had at those commits and have no more, the likeliest to hold a name first. */
function candidatesOf(timeline: Timeline, mentions: Mentions, isSource: (path: string) => boolean) {
  const words = momentsOfWriting(timeline, mentions);
  const ages = spread(
    unique([0, ...words.keys()]).sort((a, b) => b - a),
    BUDGET.commits,
  );
  const commits = ages.map((age) => timeline.commits()[age] ?? '');
  const steps = commits.slice(1).map((commit, index) => `${commit} ${commits[index]}`);
  const changed = revisionsIn(timeline.git, steps).filter(({ path, before }) => before && isSource(path));
  const stemOf = memoize((path: string) => wordsIn(baseName(path).replace(/\..*/, '')));
  const lastChange = new Map<string, number>();
  const ranked = changed.map((revision) => {
    const { path, commit, after } = revision;
    const [from, to] = [lastChange.get(path) ?? 0, commits.indexOf(commit)];
    lastChange.set(path, to);
    const stem = stemOf(path);
    const likeness = (age: number) => stem.filter((word) => words.get(age)?.has(word)).length / (stem.length || 1);
    // A file that is named like a name, one that was deleted, and one that is not read already.
    const chance = Math.max(...ages.slice(from, to).map(likeness)) * 2 + Number(!after) + Number(from === 0) / 2;
    return { path, before: revision.before, chance, age: ages[to - 1] ?? 0 };
  });
  return ranked.sort((a, b) => b.chance - a.chance).slice(0, BUDGET.files);
}

export function findSightings(timeline: Timeline, mentions: Mentions, isSource: (path: string) => boolean): Sighting[] {
  if (mentions.size === 0 || timeline.commits().length < 2) return [];
  const candidates = candidatesOf(timeline, mentions, isSource);
  const ids = candidates.flatMap(({ before }) => before ?? []);
  const texts = readTexts(timeline.git, ids, BUDGET.bytes);

  const pending = new Set(mentions.keys());
  const find = createNameFinder(pending);
  return candidates.flatMap(({ path, age, before = '' }) => {
    const text = texts.get(before) ?? '';
    const defined = [...find(text)].filter((name) => definitionOf(name, text) !== undefined && pending.delete(name));
    return defined.map((name) => ({ name, path, age }));
  });
}

const defines = (name: string) => (text: string | undefined) => definitionOf(name, text ?? '') !== undefined;

/** Follows each name from file to file, up to the commit after which none defines it. */
export function traceRemovals(
  timeline: Timeline,
  first: readonly Sighting[],
  isSource: (path: string) => boolean,
): Map<string, NameRemoval> {
  const removals = new Map<string, NameRemoval>();
  const { textOf, ageOf } = timeline;
  let sightings = first;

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
