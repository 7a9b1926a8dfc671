import { UsageError } from '../../core/errors.js';
import { excerpt } from '../../core/text.js';
import { DAY_MS, HOUR_MS } from '../../core/time.js';

const UNIT_MS = new Map([
  ['h', HOUR_MS],
  ['d', DAY_MS],
  ['w', 7 * DAY_MS],
]);

/** The time after `from`, up to and including `to`. Both are in milliseconds. */
export interface Window {
  label: string;
  from: number;
  to: number;
}

export function durationMs(text: string): number {
  const [, count, unit = ''] = /^([1-9]\d{0,3})([hdw])$/.exec(text) ?? [];
  const length = UNIT_MS.get(unit);
  if (length) return Number(count) * length;
  throw new UsageError(`A window is 1 to 9999 hours, days or weeks, such as 12h, 7d or 4w, not "${excerpt(text)}".`);
}

export function windowOf(label: string, now: Date): Window {
  return { label, from: now.getTime() - durationMs(label), to: now.getTime() };
}

export function isIn({ from, to }: Window, time: string | number | undefined): boolean {
  const at = typeof time === 'number' ? time : Date.parse(time ?? '');
  return at > from && at <= to;
}
