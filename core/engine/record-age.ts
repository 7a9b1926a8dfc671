import type { Observations, ObservedRecord } from '../model/observations.js';
import { countOf } from '../text.js';
import { DAY_MS } from '../time.js';

const DEFAULT_MAX_AGE_DAYS = 90;

/** A healthy project goes a long time without these. */
const RARE_KINDS: readonly ObservedRecord['kind'][] = ['rollback', 'deployment', 'layer-added'];
const RARE_MAX_AGE_DAYS = 365;

export const maxAgeOf = (kind: ObservedRecord['kind'], maxAgeDays = DEFAULT_MAX_AGE_DAYS): number =>
  RARE_KINDS.includes(kind) ? Math.max(maxAgeDays, RARE_MAX_AGE_DAYS) : maxAgeDays;

/** Sets aside the records that are too old, or dated ahead by more than a time zone explains, and says so. */
export function currentOf(observations: Observations, now: Date): Observations {
  const { maxAgeDays = DEFAULT_MAX_AGE_DAYS } = observations;
  const ageOf = ({ time }: ObservedRecord) => (now.getTime() - Date.parse(time)) / DAY_MS;
  const past = observations.records.filter((record) => ageOf(record) >= -1);
  const records = past.filter((record) => ageOf(record) <= maxAgeOf(record.kind, maxAgeDays));
  const setAside = (count: number, why: string) =>
    count > 0 ? [`Nothing is earned by ${countOf(count, 'record')} ${why}.`] : [];
  const notes = [
    ...observations.notes,
    ...setAside(past.length - records.length, `too old to count (more than ${countOf(maxAgeDays, 'day')})`),
    ...setAside(observations.records.length - past.length, 'dated in the future'),
  ];
  return { ...observations, records, notes };
}
