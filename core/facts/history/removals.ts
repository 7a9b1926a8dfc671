import picomatch from 'picomatch';
import { groupBy, memoize, once } from '../../collections.js';
import { ancestry, isWithin } from '../../paths.js';
import type { Git } from '../../snapshot/git.js';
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

interface Change {
  status: string;
  path: string;
  to?: string;
}

/** Reads `--name-status -z` output, where a commit's id stands before its changes. */
function parseChanges(output: string): (Change & Removal)[] {
  const fields = output.split('\0');
  const changes = [];
  let commit: string | undefined;
  for (let index = 0; index < fields.length - 1; index++) {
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
export function createRemovalSearch(git: Git, revision: string, uncommitted: Uncommitted | undefined) {
  const byPath = new Map<string, Removal | undefined>();
  const byPattern = new Map<string, Removal[]>();

  /** One line for each commit and its first parent, newest first. */
  const steps = once(() => {
    const listing = git.text(['rev-list', '--first-parent', '--parents', `--max-count=${REACH}`, revision, '--']) ?? '';
    return listing.split('\n').flatMap((line) => (line.includes(' ') ? [`${line.split(' ', 2).join(' ')}\n`] : []));
  });

  const changesOf = memoize((commit: string | undefined): Change[] => {
    const command = commit ? ['diff-tree', '-r', `${commit}^`, commit] : ['diff-index', '--cached', revision];
    const diff = (similarity: string) =>
      git.text([...command, '--name-status', '-z', '--diff-filter=DR', similarity, `-l${RENAME_CANDIDATES}`, '--']);
    // A partial clone lacks old contents, but an unchanged file is still recognized by its id.
    return parseChanges(diff('-M') ?? diff('-M100%') ?? '');
  });

  /** Newest first. Those that are not committed yet are all given, whether or not they were asked for. */
  function removalsOf(pathspecs: readonly string[], reach: number): Removal[] {
    const options = ['--stdin', '-r', '--name-status', '-z', '--no-renames', '--diff-filter=D'];
    const commits = steps().slice(0, reach).join('');
    const output = commits === '' ? '' : git.text(['diff-tree', ...options, '--', ...pathspecs], commits);
    const committed = parseChanges(output ?? '').map(({ path, commit }) => ({ path, commit }));
    return [...(uncommitted?.removed() ?? []).map((path) => ({ path })), ...committed];
  }

  function batchesOf(names: readonly string[], known: ReadonlyMap<string, unknown>): string[][] {
    const wanted = [...new Set(names)].filter((name) => name !== '' && !name.includes('\0') && !known.has(name));
    const count = Math.ceil(wanted.length / PATHS_PER_CALL);
    return Array.from({ length: count }, (_, index) => wanted.slice(index * PATHS_PER_CALL).slice(0, PATHS_PER_CALL));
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

  function searchBatch(batch: readonly string[]): void {
    const wanted = new Set(batch);
    const pathspecs = batch.map((path) => `:(literal)${path}`);
    for (const path of batch) byPath.set(path, undefined);
    note(removalsOf(pathspecs, REACH), (path) => wanted.has(path));
  }

  let knowsAll = false;

  function search(paths: readonly string[]): void {
    if (!knowsAll) batchesOf(paths, byPath).forEach(searchBatch);
  }

  const searchAll = once(() => {
    const removals = removalsOf([], REACH);
    // A clone that lacks some old folder gives nothing, and may still answer for other paths.
    knowsAll = removals.some(({ commit }) => commit !== undefined);
    if (!knowsAll) return;
    byPath.clear();
    note(removals, (path) => path !== '');
  });

  function searchPatterns(patterns: readonly string[]): void {
    for (const batch of batchesOf(patterns, byPattern)) {
      const pathspecs = batch.map((pattern) => `:(glob)${pattern}`);
      const removals = removalsOf(pathspecs, PATTERN_REACH);
      for (const pattern of batch) {
        const fits = picomatch(pattern, { dot: true });
        const fitting = removals.filter(({ path }) => fits(path));
        byPattern.set(pattern, fitting);
      }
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

  return { search, searchAll, searchPatterns, removalOf, removalsMatching, nextName };
}
