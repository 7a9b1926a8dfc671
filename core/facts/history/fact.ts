import type { Host } from '../../catalog/hosts/types.js';
import { memoize, once } from '../../collections.js';
import { branchesOf } from '../../snapshot/branches.js';
import { isShallow as isShallowClone } from '../../snapshot/commits.js';
import { openFirstParents } from '../../snapshot/first-parents.js';
import { resolveCommit } from '../../snapshot/git.js';
import type { Snapshot } from '../../snapshot/types.js';
import type { FactDefinition } from '../types.js';
import { createRemovalSearch } from './removals.js';
import type { History } from './types.js';
import { readUncommitted } from './uncommitted.js';

const RENAME_HOPS = 6;

export const history: FactDefinition<History> = {
  lasts: true,
  read({ snapshot, files, knowledge }) {
    const { git, revision } = snapshot;
    const uncommitted =
      git && revision && snapshot.kind !== 'commit' ? readUncommitted(git, revision, files) : undefined;
    const line = git && revision ? openFirstParents(git, revision) : undefined;
    const removals = git && revision && line ? createRemovalSearch(git, revision, line, uncommitted) : undefined;
    const textAt = memoize((name: string) => git?.text(['cat-file', 'blob', name]));
    const limit = once(() => limitOf(snapshot));
    const host = once(() =>
      hostOf(git?.text(['config', '--local', '--get', 'remote.origin.url']) ?? '', knowledge.hosts),
    );

    function renamedTo(path: string): string | undefined {
      let current = files.exists(path) ? undefined : path;
      for (let hop = 0; hop < RENAME_HOPS && current; hop++) {
        current = removals?.nextName(current);
        if (current && files.exists(current)) return current;
      }
      return undefined;
    }

    return {
      get limit() {
        return limit();
      },
      get host() {
        return host();
      },
      branches: once(() => git && branchesOf(git)),
      renamedTo: memoize(renamedTo),
      onceExisted: (path) => files.exists(path) || removals?.removalOf(path) !== undefined,
      removalOf: (path) => removals?.removalOf(path),
      removalsMatching: (pattern) => removals?.removalsMatching(pattern) ?? [],
      textBefore: ({ commit }, path) => textAt(`${commit ? `${commit}^` : revision}:${path}`),
      firstParents: line,
      prefetch(paths, patterns = []) {
        removals?.search(paths);
        removals?.searchPatterns(patterns);
      },
      async prefetchAhead(paths, patterns = []) {
        await Promise.all([removals?.searchAhead(paths), removals?.searchPatternsAhead(patterns)]);
      },
      prefetchAll: () => removals?.searchAll(),
    };
  },
};

function limitOf({ git, revision }: Snapshot): string | undefined {
  if (!git) return 'There is no git history.';
  if (!revision || !resolveCommit(git, revision)) return 'The repository has no commits.';
  const isShallow = isShallowClone(git);
  return isShallow ? 'The clone is shallow.' : undefined;
}

function hostOf(url: string, hosts: readonly Host[]): History['host'] {
  const [authority = ''] = url.replace(/^[\w+]+:\/\//, '').split('/', 1);
  const [name = ''] = authority.slice(authority.lastIndexOf('@') + 1).split(':', 1);
  return hosts.find(({ address }) => address?.test(name.toLowerCase()))?.id;
}
