import type { Evidence } from '../../model/evidence.js';
import type { ObservedRecord } from '../../model/observations.js';
import { excerpt } from '../../text.js';

const MOST_CITED = 3;

/** `claim` is a sentence without its full stop. The record's source, position and day follow it. */
export function citeRecord({ reader, source, line, time }: ObservedRecord, claim: string): Evidence {
  const place = `${excerpt(source, 100)}${line === undefined ? '' : `:${line}`}`;
  return { grade: 'observed', source: reader, summary: `${claim} (${place}, ${time.slice(0, 10)}).`, chain: [] };
}

/** Cites the latest few of records that stand oldest first. */
export const citeLatest = <T extends ObservedRecord>(records: readonly T[], claim: (record: T) => string): Evidence[] =>
  records
    .slice(-MOST_CITED)
    .reverse()
    .map((record) => citeRecord(record, claim(record)));

export const isAfter = (later: ObservedRecord, earlier: ObservedRecord): boolean =>
  Date.parse(later.time) > Date.parse(earlier.time);

export const durationOf = (seconds: number): string => `${seconds < 10 ? seconds.toFixed(1) : Math.round(seconds)} s`;

const DECISIONS = {
  ask: 'A person was asked, and refused an action',
  deny: 'A rule denied an action',
  block: 'A hook blocked an action',
};

export const describeDecision = ({ decision }: { decision: keyof typeof DECISIONS }): string => DECISIONS[decision];
