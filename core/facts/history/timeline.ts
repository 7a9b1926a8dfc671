import { groupBy, inBatches, once, unique } from '../../collections.js';
import { commitOf, type FirstParents } from '../../snapshot/first-parents.js';
import type { Git } from '../../snapshot/git.js';
import {
  additionsIn,
  literally,
  type Revision,
  readTexts,
  revisionsIn,
  revisionsLater,
} from '../../snapshot/revisions.js';

/** First-parent commits that are searched: the first of these counts that goes back to before the guidance. */
const SHORT_REACHES = [200, 700];
const REACH = 2500;
/** Enough to tell which reach it is. */
const FIRST_LISTING = Math.max(...SHORT_REACHES) + 1;
const PATHS_PER_CALL = 200;
/** Bytes that one batch of texts may hold. */
const BATCH = 8_000_000;
const PROBED_DOCUMENTS = 100;
const PROBES = 6;

/** At most `most` of the items, evenly spread, the first and the last among them. */
export function spread<T>(items: readonly T[], most: number): T[] {
  if (items.length <= most) return [...items];
  return Array.from({ length: most }, (_, at) => items[Math.round((at * (items.length - 1)) / (most - 1))] as T);
}

/** A file's revisions, oldest first, of which the first starts from a text that passes the test. */
export interface Trace {
  revisions: readonly Revision[];
  holds(text: string): boolean;
}

/** What will be asked about. The first walk takes these paths along, so that one walk often serves all. */
export interface LikelyPaths {
  documents: readonly string[];
  manifests: readonly string[];
}

/** How many commits are searched. */
function reachFor(git: Git, line: FirstParents, documents: readonly string[]): number {
  const probes = literally(documents.slice(0, PROBED_DOCUMENTS));
  const isEnough = (age: number) => {
    const start = line(FIRST_LISTING)[age];
    return !start || git.text(['ls-tree', '--name-only', commitOf(start), '--', ...probes]) === '';
  };
  const enough = SHORT_REACHES.find(isEnough);
  return enough === undefined ? REACH : enough + 1;
}

export type Timeline = ReturnType<typeof openTimeline>;

/** The first-parent history, read in batches and never twice. */
export function openTimeline(git: Git, line: FirstParents, likely: () => LikelyPaths) {
  const texts = new Map<string, string | undefined>();
  const logs = new Map<string, Revision[]>();
  const askedAhead: string[] = [];

  const steps = once(() => line(reachFor(git, line, likely().documents)));
  const commits = once(() => steps().map(commitOf));
  const ages = once(() => new Map(commits().map((commit, age) => [commit, age])));

  function batchesFor(paths: readonly string[], known: ReadonlySet<string>): string[][] {
    const { manifests = [], documents = [] } = known.size === 0 && paths.length > 0 ? likely() : {};
    const along = [...manifests, ...documents].slice(0, PATHS_PER_CALL / 2);
    const wanted = unique([...paths, ...along]).filter((path) => !known.has(path));
    return inBatches(wanted, PATHS_PER_CALL);
  }

  function keepLogs(paths: readonly string[], newestFirst: readonly Revision[]): void {
    const found = groupBy(newestFirst.toReversed(), ({ path }) => path);
    for (const path of paths) logs.set(path, found.get(path) ?? []);
  }

  function loadLogs(paths: readonly string[]): void {
    for (const batch of batchesFor(paths, new Set(logs.keys()))) keepLogs(batch, revisionsIn(git, steps(), batch));
  }

  async function loadLogsAhead(paths: readonly string[]): Promise<void> {
    const batches = batchesFor(paths, new Set([...logs.keys(), ...askedAhead]));
    askedAhead.push(...batches.flat());
    for (const batch of batches) keepLogs(batch, await revisionsLater(git, steps(), batch));
  }

  const stepsOf = (wanted: readonly string[]) =>
    unique(wanted).flatMap((commit) => steps()[ages().get(commit) ?? -1] ?? []);

  function loadTexts(ids: readonly (string | undefined)[]): void {
    const wanted = ids.flatMap((id) => (id === undefined || texts.has(id) ? [] : id));
    const found = readTexts(git, wanted, BATCH);
    for (const id of wanted) texts.set(id, found.get(id));
  }

  const textOf = (id: string | undefined): string | undefined => (id === undefined ? undefined : texts.get(id));

  /** For each trace, the revision that made its test fail. All are narrowed together, a few versions at a time. */
  function findEnds(traces: readonly Trace[]): (Revision | undefined)[] {
    const narrow = ({ revisions, holds }: Trace): Trace => {
      const probes = spread(revisions, PROBES).filter(({ after }) => !after || textOf(after) !== undefined);
      const last = probes.findLast(({ after }) => after && holds(textOf(after) ?? ''));
      const next = probes[last ? probes.indexOf(last) + 1 : 0];
      const rest = next ? revisions.slice(last ? revisions.indexOf(last) + 1 : 0, revisions.indexOf(next) + 1) : [];
      // With no progress, the versions between are not in this clone.
      return { holds, revisions: rest.length > 1 && rest.length === revisions.length ? [] : rest };
    };
    let open = traces;
    do {
      loadTexts(open.flatMap(({ revisions }) => spread(revisions, PROBES).map(({ after }) => after)));
      open = open.map(narrow);
    } while (open.some(({ revisions }) => revisions.length > 1));
    const ends = open.map(({ revisions }) => revisions[0]);
    loadTexts(ends.map((end) => end?.before));
    return ends;
  }

  return {
    git,
    commits,
    /** Whether there are older commits than those in reach. */
    isCutOff: (): boolean => steps().length === REACH,
    /** How many commits have come since. */
    ageOf: (commit: string): number => ages().get(commit) ?? REACH,
    /** All that these commits changed. */
    revisionsBy: (wanted: readonly string[]) => revisionsIn(git, stepsOf(wanted)),
    additionsBy: (wanted: readonly string[], paths: readonly string[]) => additionsIn(git, stepsOf(wanted), paths),
    loadLogs,
    loadLogsAhead,
    /** Oldest first. It must have been loaded. */
    logOf: (path: string): readonly Revision[] => logs.get(path) ?? [],
    loadTexts,
    textOf,
    findEnds,
  };
}
