import { type ColdStartRecord, citeLatest, durationOf, type Evidence, type Facts } from '../../../core/unstable.js';

const QUICK_START_SECONDS = 120;

const isQuickStart = ({ isolated, prebuilt, seconds = Number.POSITIVE_INFINITY }: ColdStartRecord): boolean =>
  isolated && (prebuilt === true || seconds < QUICK_START_SECONDS);

/** The latest cold start was isolated, and prebuilt or under two minutes. */
export const quickStartsOf = ({ records }: Facts): Evidence[] =>
  citeLatest(records.of('cold-start').slice(-1).filter(isQuickStart), ({ seconds, prebuilt }) =>
    prebuilt
      ? 'Each task gets a prebuilt environment'
      : `An isolated environment started in ${durationOf(seconds ?? 0)}`,
  );
