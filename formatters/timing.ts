import type { Lap } from '../core/stopwatch.js';
import { logSafe } from './text/plain.js';

export function formatTiming(laps: readonly Lap[]): string {
  const total = laps.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
  const row = (milliseconds: number, label: string) => {
    const share = ((100 * milliseconds) / total).toFixed(1);
    return `${milliseconds.toFixed(1).padStart(9)} ms ${share.padStart(5)}%  ${logSafe(label)}\n`;
  };
  return [
    ...laps.map(({ kind, name, milliseconds }) => row(milliseconds, `${kind} ${name}`)),
    row(total, 'total'),
  ].join('');
}
