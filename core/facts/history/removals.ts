import picomatch from 'picomatch';
import { groupBy, inBatches, memoize, once, unique } from '../../collections.js';
import { ancestry, isWithin } from '../../paths.js';
import type { FirstParents } from '../../snapshot/first-parents.js';
import type { Git } from '../../snapshot/git.js';
import { literally } from '../../snapshot/revisions.js';
import type { Removal } from './types.js';
import type { Uncommitted } from './uncommitted.js';

/** First-parent commits that are searched. The cost of a search grows with it. */
const REACH = 1500;
/** A pattern makes git open every folder of each commit, so it is searched for in fewer. */
const PATTERN_REACH = 300;
const PATHS_PER_CALL = 200;
const RENAME_CANDIDATES = 400;
/** Of a folder that was moved without git, this many files are followed. */
const MOST_FOLLOWED = 20;

type Ask<T> = (args: readonly string[], input: string) => T;

interface Change {
  status: string;
  path: string;
  to?: string;
}

/** Reads `--name-status -z` output, where a commit's id stands before its changes. */
function parseChanges(fields: readonly string[] = []): (Change & Removal)[] {
  const changes = [];
  let commit: string | undefined;
  for (let index = 0; index < fields.length; index++) {
    const status = fields[index] ?? '';
    if (status.length >= 40) commit = status;
    else
      changes.push({
        commit,
        status,
        path: fields[++index] ?? '',
        to: status[0] === 'R' ? fields[++index] : undefined,
      });
  }
  return changes;
}

/** Finds where paths were deleted or renamed. Only plumbing is used, so no setting changes the answer. */
export function createRemovalSearch(git: Git, revision: string, line: FirstParents, uncommitted?: Uncommitted) {
  const byPath = new Map<string, Removal | undefined>();
  const byPattern = new Map<string, Removal[]>();

  const changesOf = memoize((commit: string | undefined): Change[] => {
    const command = commit ? ['diff-tree', '-r', `${commit}^`, commit] : ['diff-index', '--cached', revision];
    const diff = (similarity: string) =>
      git.fields([...command, '--name-status', '-z', '--diff-filter=DR', similarity, `-l${RENAME_CANDIDATES}`, '--']);
    // A partial clone lacks old contents, but an unchanged file is still recognized by its id.
    return parseChanges(diff('-M') ?? diff('-M100%'));
  });

  /** `ask` is git's `fields` or `fieldsLater`. A history of one commit needs neither. */
  function walk<T>(ask: Ask<T>, pathspecs: readonly string[], reach: number): T | undefined {
    const options = ['--stdin', '-r', '--name-status', '-z', '--no-renames', '--diff-filter=D'];
    const steps = line(reach).flatMap((step) => (step.includes(' ') ? `${step}\n` : []));
    return steps.length > 0 ? ask(['diff-tree', ...options, '--', ...pathspecs], steps.join('')) : undefined;
  }

  const walkForPaths = <T>(ask: Ask<T>, paths: readonly string[]) => walk(ask, literally(paths), REACH);

  function walkForPatterns<T>(ask: Ask<T>, patterns: readonly string[]): T | undefined {
    const pathspecs = patterns.map((pattern) => `:(glob)${pattern}`);
    return walk(ask, pathspecs, PATTERN_REACH);
  }

  /** Newest first. Those that are not committed yet are all given, whether or not they were asked for. */
  function removalsIn(output?: readonly string[]): Removal[] {
    const committed = parseChanges(output).map(({ path, commit }) => ({ path, commit }));
    return [...(uncommitted?.removed() ?? []).map((path) => ({ path })), ...committed];
  }

  function batchesOf(names: readonly string[], known: ReadonlyMap<string, unknown>): string[][] {
    const wanted = unique(names).filter((name) => name !== '' && !name.includes('\0') && !known.has(name));
    return inBatches(wanted, PATHS_PER_CALL);
  }

  function note(removals: readonly Removal[], isWanted: (path: string) => boolean): void {
    for (const { path, commit } of removals) {
      for (const holder of ancestry(path).filter(isWanted)) {
        const later = byPath.get(holder);
        if (!later) byPath.set(holder, { path: holder, commit });
        else if (holder === path) later.isRepeated = true;
      }
    }
  }

  let knowsAll = false;
  const pathBatches = (paths: readonly string[]) => (knowsAll ? [] : batchesOf(paths, byPath));

  function keepPaths(batch: readonly string[], output: readonly string[] | undefined): void {
    // Somebody who could not wait for the walk may have searched for some meanwhile.
    const wanted = new Set(pathBatches(batch).flat());
    for (const path of wanted) byPath.set(path, undefined);
    note(removalsIn(output), (path) => wanted.has(path));
  }

  function search(paths: readonly string[]): void {
    for (const batch of pathBatches(paths)) keepPaths(batch, walkForPaths(git.fields, batch));
  }

  const searchAll = once(() => {
    const removals = removalsIn(walkForPaths(git.fields, []));
    // A clone that lacks some old folder gives nothing, and may still answer for other paths.
    knowsAll = removals.some(({ commit }) => commit !== undefined);
    if (!knowsAll) return;
    byPath.clear();
    note(removals, (path) => path !== '');
  });

  function keepPatterns(batch: readonly string[], output: readonly string[] | undefined): void {
    const removals = removalsIn(output);
    for (const pattern of batch) {
      const fits = picomatch(pattern, { dot: true });
      const fitting = removals.filter(({ path }) => fits(path));
      byPattern.set(pattern, fitting);
    }
  }

  function searchPatterns(patterns: readonly string[]): void {
    for (const batch of batchesOf(patterns, byPattern)) keepPatterns(batch, walkForPatterns(git.fields, batch));
  }

  async function searchAhead(paths: readonly string[]): Promise<void> {
    for (const batch of pathBatches(paths)) keepPaths(batch, await walkForPaths(git.fieldsLater, batch));
  }

  async function searchPatternsAhead(patterns: readonly string[]): Promise<void> {
    for (const batch of batchesOf(patterns, byPattern)) {
      keepPatterns(batch, await walkForPatterns(git.fieldsLater, batch));
    }
  }

  function removalOf(path: string): Removal | undefined {
    search([path]);
    return byPath.get(path);
  }

  function removalsMatching(pattern: string): Removal[] {
    searchPatterns([pattern]);
    return byPattern.get(pattern) ?? [];
  }

  function changesIn({ path, commit }: Removal): Change[] {
    const recorded = changesOf(commit).filter((change) => isWithin(change.path, path));
    if (commit || !uncommitted || recorded.some(({ to }) => to !== undefined)) return recorded;
    const lost = uncommitted.removed().filter((other) => isWithin(other, path));
    return lost.slice(0, MOST_FOLLOWED).map((from) => ({ status: 'R', path: from, to: uncommitted.movedTo(from) }));
  }

  /** The name that it took when it left this one. A folder went where most of its files went, unless it was split. */
  function nextName(path: string): string | undefined {
    const removal = removalOf(path);
    const changes = removal ? changesIn(removal) : [];
    const names = changes.flatMap(({ path: from, to }) => {
      const inner = from.slice(path.length);
      return to?.endsWith(inner) ? [to.slice(0, to.length - inner.length)] : [];
    });
    const groups = [...groupBy(names, (name) => name).values()];
    const name = groups.find((group) => group.length * 2 > changes.length)?.[0];
    const isSplit = name !== undefined && changes.some(({ to }) => to !== undefined && !isWithin(to, name));
    return isSplit ? undefined : name;
  }

  return { search, searchAhead, searchPatternsAhead, searchAll, searchPatterns, removalOf, removalsMatching, nextName };
}
