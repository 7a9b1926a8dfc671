export const HOUR_MS = 60 * 60 * 1000;
export const DAY_MS = 24 * HOUR_MS;

/** A longer time is a fault of the clock or of the file. */
const LONGEST_SECONDS = (365 * DAY_MS) / 1000;

const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]{5,30}) ?(Z|[+-][\d:]{4,5})?)?$/;

function inUtc(text: string): string | undefined {
  const time = Date.parse(text);
  return Number.isNaN(time) ? undefined : new Date(time).toISOString();
}

/**
 * A date or a time of ISO 8601, in UTC. One without a zone is taken as UTC, so that it is the same on every machine.
 * `Date.parse` alone would take "1" for a year, and the 31st of February for a day in March.
 */
export function timeIn(text = ''): string | undefined {
  const [, day, clock = '00:00', zone = 'Z'] = ISO_TIME.exec(text) ?? [];
  const time = day && inUtc(day)?.startsWith(day) ? inUtc(`${day}T${clock}${zone}`) : undefined;
  // A zone can push a time out of the years that have four digits.
  return time && /^\d/.test(time) ? time : undefined;
}

/** Undefined for what cannot be how long a check took. */
export const secondsIn = (value: unknown): number | undefined =>
  typeof value === 'number' && value >= 0 && value <= LONGEST_SECONDS ? value : undefined;

export const byTime = (a: { time: string }, b: { time: string }): number => Date.parse(a.time) - Date.parse(b.time);
