// One command may pass through thousands of files, as in a workspace, so its parts are looked up and not searched.
import { groupBy, memoizeWeakly, unique } from '../../collections.js';
import type { Command } from '../commands/types.js';

export const runsByScript = memoizeWeakly(({ runs }: Command) => groupBy(runs, ({ script }) => script));

/** For each file, the runs whose chain passes through it. */
export const runsThrough = memoizeWeakly(({ runs }: Command) => {
  const passes = runs.flatMap((run) => unique(run.chain.map(({ path }) => path)).map((path) => ({ path, run })));
  return groupBy(passes, ({ path }) => path);
});

export const tasksByFile = memoizeWeakly(({ tasks }: Command) => groupBy(tasks, ({ location }) => location.path));
export const runsByFile = memoizeWeakly(({ runs }: Command) => groupBy(runs, ({ location }) => location.path));
