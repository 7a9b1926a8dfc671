import { groupBy } from '../../../core/collections.js';
import type { Fate, FrontierSnapshot } from '../../../core/model/frontier.js';
import type { GoldenPathMetric } from '../../../core/model/mx.js';
import { isIn, type Window } from '../window.js';
import { rateOf } from './rate.js';

/** Branches and parallel callers can each end the same cycle. The first of these that any of them saw holds. */
const PRECEDENCE: readonly Fate[] = ['resolved', 'silenced', 'open'];

const NO_CYCLE = 'Two frontier snapshots, the first with items: run `fluency-lint frontier` before and after the work.';

/** The share of a frontier's items that were resolved by the next one, over the cycles that ended in the window. */
export function goldenPath(snapshots: readonly FrontierSnapshot[], window: Window): GoldenPathMetric {
  const endings = snapshots.flatMap(({ time, previous }) => (previous && isIn(window, time) ? previous : []));
  const cycles = [...groupBy(endings, ({ id }) => id).values()];
  const fates = cycles.flatMap((cycle) => {
    const items = cycle.flatMap((ending) => ending.items);
    return [...groupBy(items, ({ id }) => id).values()].flatMap(
      (seen) => PRECEDENCE.find((fate) => seen.some((item) => item.fate === fate)) ?? [],
    );
  });
  const hits = fates.filter((fate) => fate === 'resolved').length;
  return {
    window: window.label,
    hits,
    misses: fates.length - hits,
    rate: rateOf(hits, fates.length),
    sampleSize: fates.length,
    silenced: fates.filter((fate) => fate === 'silenced').length,
    cycles: cycles.length,
    sources: fates.length > 0 ? ['attested'] : [],
    ...(fates.length === 0 && { missing: NO_CYCLE }),
  };
}
