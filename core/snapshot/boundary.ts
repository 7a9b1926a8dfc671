import type { Diagnostic } from '../model/evidence.js';
import { countOf, listOf } from '../text.js';
import type { Snapshot } from './types.js';

export const SHALLOW_CLONE = 'The clone is shallow, so older history was not read.';

/** What a scan of this snapshot cannot see, whichever files it opens. */
export function boundaryOf(snapshot: Snapshot): Diagnostic[] {
  const sparse: string[] = [];
  const submodules: string[] = [];
  snapshot.entries.forEach((entry, path) => {
    if (entry.sparse) sparse.push(path);
    if (entry.kind === 'submodule') submodules.push(path);
  });
  const messages = [
    ...(snapshot.caveats ?? []),
    ...(snapshot.entries.size === 0 ? ['There are no files to read.'] : []),
    ...(sparse.length > 0
      ? [`The sparse checkout leaves out ${countOf(sparse.length, 'file')}: ${listOf(sparse)}.`]
      : []),
    ...(submodules.length > 0 ? [`Submodules are not read: ${listOf(submodules)}.`] : []),
    ...historyLimits(snapshot),
  ];
  return messages.map((message) => ({ kind: 'unseen', path: '.', message }));
}

function historyLimits({ git, kind, caveats = [], revision = 'HEAD' }: Snapshot): string[] {
  if (!git) return kind === 'memory' || caveats.length > 0 ? [] : ['There is no git history to read.'];
  const answer = git.text(['rev-parse', '--is-shallow-repository', revision, '--symbolic-full-name', revision]);
  if (answer === undefined) return ['There are no commits yet, so there is no history to read.'];
  const [isShallow, , branch] = answer.split('\n');
  return [
    ...(isShallow === 'true' ? [SHALLOW_CLONE] : []),
    ...(branch === 'HEAD' ? ['HEAD is detached, so its history may not be that of the base branch.'] : []),
  ];
}
