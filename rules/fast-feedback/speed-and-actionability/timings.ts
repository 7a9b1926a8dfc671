import {
  type CheckRunRecord,
  citeLatest,
  citeRecord,
  type Evidence,
  type Facts,
  groupBy,
  WHOLE,
} from '../../../core/unstable.js';
import { claimOf, hasPassed, keyOf, latestRuns, named, type Run } from '../shared/recorded-runs.js';

/** The best time that a command was seen to take. */
export interface Timing {
  /** The command in backticks, or words for a suite. */
  name: string;
  seconds: number;
  /** False when it was stopped, so that it takes longer still. */
  finished: boolean;
  /** The repository offers it as quicker than the whole suite. */
  quick: boolean;
  evidence: readonly Evidence[];
}

/** The best time of each command, since a single slow run may have waited for a person or a busy machine. */
function commandTimings(runs: readonly CheckRunRecord[]): Timing[] {
  const timed = runs.filter(
    ({ result, seconds, layers }) =>
      seconds !== undefined && layers.length > 0 && (result === 'passed' || result === 'timed-out'),
  );
  return [...groupBy(timed, keyOf).values()].map((group) => {
    const finished = group.filter(hasPassed).sort((a, b) => (a.seconds ?? 0) - (b.seconds ?? 0));
    const run = finished[0] ?? group.at(-1) ?? group[0];
    const evidence = [citeRecord(run, claimOf(run))];
    return {
      name: named(run),
      seconds: run.seconds ?? 0,
      finished: hasPassed(run),
      quick: run.quick === true,
      evidence,
    };
  });
}

/** A report may hold only a part of its suite, so it can show the unit tests to be slow, and never to be quick. */
function suiteTimings(reports: readonly Run[], { validation }: Facts): Timing[] {
  const units = reports.filter((run) => run.kind === 'test-report' && run.layer === 'unit');
  const [longest] = units.sort((a, b) => (b.seconds ?? 0) - (a.seconds ?? 0));
  if (!longest?.seconds) return [];
  const quick = validation.quick.some((run) => run.layer === 'unit' && !validation.focused.includes(run));
  const evidence = [citeRecord(longest, claimOf(longest))];
  return quick ? [{ name: 'The unit suite', seconds: longest.seconds, finished: false, quick, evidence }] : [];
}

/** The quickest first. */
export function timingsOf(facts: Facts): Timing[] {
  const runs = facts.records.of('check-run');
  const isSuiteTimed = runs.some((run) => run.layers.includes('unit') && hasPassed(run) && run.seconds !== undefined);
  const ofSuite = isSuiteTimed ? [] : suiteTimings(latestRuns(facts), facts.through(WHOLE));
  return [...commandTimings(runs), ...ofSuite].sort((a, b) => a.seconds - b.seconds);
}

export const cacheHitsOf = ({ records }: Facts): Evidence[] =>
  citeLatest(
    records.of('check-run').filter((run) => run.cached && hasPassed(run)),
    (run) => `${named(run)} reused a cache or a warm process`,
  );
