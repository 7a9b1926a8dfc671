import type { ObservedRecord } from '../model/observations.js';
import { secondsIn, timeIn } from '../time.js';

type Check = readonly [holds: boolean, key: string, problem: string];

const ofTime = (key: string, time: string | undefined): Check => [
  time === undefined || timeIn(time) !== undefined,
  key,
  'there is no such time.',
];

const ofSeconds = (key: string, seconds = 0): Check => [secondsIn(seconds) !== undefined, key, 'it is over a year.'];

const ofCount = (key: string, count: number): Check => [Number.isSafeInteger(count), key, 'it is too large.'];

function checksOf(record: ObservedRecord): Check[] {
  switch (record.kind) {
    case 'session':
      return [
        ofTime('start', record.start),
        [Date.parse(record.start) <= Date.parse(record.time), 'start', 'it lies after the end, which is "time".'],
      ];
    case 'pull-request':
      return [
        ...record.reviews.map(({ time }, index) => ofTime(`reviews.${index}.time`, time)),
        ...record.checks.map(({ seconds }, index) => ofSeconds(`checks.${index}.seconds`, seconds)),
      ];
    case 'test-report':
      return [
        ofCount('tests', record.tests),
        [
          record.failures + record.skipped <= record.tests,
          'tests',
          'it must include those that failed or were skipped.',
        ],
        ofSeconds('seconds', record.seconds),
      ];
    case 'check-run':
    case 'cold-start':
      return [ofSeconds('seconds', record.seconds)];
    case 'base-commits':
      return [[record.direct <= record.commits, 'commits', 'it must include the direct ones.']];
    default:
      return [];
  }
}

/** What cannot have happened in a record that its schema accepts. */
export function impossibleIn(record: ObservedRecord): { key: string; problem: string } | undefined {
  const failed = [ofTime('time', record.time), ...checksOf(record)].find(([holds]) => !holds);
  return failed && { key: failed[1], problem: failed[2] };
}
