import { groupBy, memoize, once } from '../../collections.js';
import { ancestry, isWithin } from '../../paths.js';
import type { Git } from '../../snapshot/git.js';

/** First-parent commits that are searched. The cost of a search grows with it. */
const REACH = 1500;
const PATHS_PER_CALL = 200;
const RENAME_CANDIDATES = 400;
/** Stands for the changes that are staged and not yet committed. */
const STAGED = 'staged';

interface Change {
  status: string;
  path: string;
  to?: string;
}

/** Reads `--name-status -z` output, where a commit's id stands before its changes. */
function parseChanges(output: string): (Change & { commit: string })[] {
  const fields = output.split('\0');
  const changes = [];
  let commit = STAGED;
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
export function createRemovalSearch(git: Git, revision: string, includesStaged: boolean) {
  const removedIn = new Map<string, string | undefined>();

  /** One line for each commit and its first parent, newest first. */
  const steps = once(() => {
    const listing = git.text(['rev-list', '--first-parent', '--parents', `--max-count=${REACH}`, revision, '--']) ?? '';
    return listing.split('\n').flatMap((line) => (line.includes(' ') ? [`${line.split(' ', 2).join(' ')}\n`] : []));
  });

  const changesOf = memoize((commit: string): Change[] => {
    const command =
      commit === STAGED ? ['diff-index', '--cached', revision] : ['diff-tree', '-r', `${commit}^`, commit];
    const diff = (similarity: string) =>
      git.text([...command, '--name-status', '-z', '--diff-filter=DR', similarity, `-l${RENAME_CANDIDATES}`, '--']);
    // A partial clone lacks old contents, but an unchanged file is still recognized by its id.
    return parseChanges(diff('-M') ?? diff('-M100%') ?? '');
  });

  function searchCommits(paths: readonly string[]): void {
    const options = ['--stdin', '-r', '--name-status', '-z', '--no-renames', '--diff-filter=D'];
    const pathspecs = paths.map((path) => `:(literal)${path}`);
    const output = steps().length > 0 ? git.text(['diff-tree', ...options, '--', ...pathspecs], steps().join('')) : '';
    const staged = includesStaged ? changesOf(STAGED).map((change) => ({ ...change, commit: STAGED })) : [];
    const pending = new Set(paths);
    for (const path of paths) removedIn.set(path, undefined);
    for (const { path, commit } of [...staged, ...parseChanges(output ?? '')]) {
      for (const holder of ancestry(path)) if (pending.delete(holder)) removedIn.set(holder, commit);
    }
  }

  function search(paths: readonly string[]): void {
    const wanted = [...new Set(paths)].filter((path) => path !== '' && !path.includes('\0') && !removedIn.has(path));
    for (let start = 0; start < wanted.length; start += PATHS_PER_CALL) {
      searchCommits(wanted.slice(start, start + PATHS_PER_CALL));
    }
  }

  function lastRemoval(path: string): string | undefined {
    search([path]);
    return removedIn.get(path);
  }

  /** The name that it took when it left this one. A folder went where most of its files went, unless it was split. */
  function nextName(path: string): string | undefined {
    const commit = lastRemoval(path);
    const changes = commit === undefined ? [] : changesOf(commit).filter((change) => isWithin(change.path, path));
    const names = changes.flatMap(({ path: from, to }) => {
      const inner = from.slice(path.length);
      return to?.endsWith(inner) ? [to.slice(0, to.length - inner.length)] : [];
    });
    const groups = [...groupBy(names, (name) => name).values()];
    const name = groups.find((group) => group.length * 2 > changes.length)?.[0];
    const isSplit = name !== undefined && changes.some(({ to }) => to !== undefined && !isWithin(to, name));
    return isSplit ? undefined : name;
  }

  return { search, wasRemoved: (path: string) => lastRemoval(path) !== undefined, nextName };
}
