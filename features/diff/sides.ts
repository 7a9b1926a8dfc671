import type { Facts } from '../../core/facts/types.js';
import type { Outcomes } from '../../core/model/outcomes.js';
import type { Snapshot } from '../../core/snapshot/types.js';

/** The files before and after a change. */
export interface Trees {
  base: Snapshot;
  head: Snapshot;
}

/** One side, scanned. */
export interface Side {
  outcomes: Outcomes;
  facts: Facts;
}
