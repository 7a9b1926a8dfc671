import type { NextStep } from '../../core/model/outcomes.js';
import { placeOf } from './plain.js';

/** The lines that came nearest to a level, why each does not count, and a form that would. Items are indented. */
export function rejectionLines({ rejected = [], example }: NextStep): string[] {
  const near = rejected.map(({ location, text, why }) => `  ${placeOf(location)}: "${text}" ${why}`);
  return [
    ...(near.length > 0 ? ['These come nearest, and do not count:', ...near] : []),
    ...(example ? ['This form would count:', ...example.split('\n').map((line) => `  ${line}`)] : []),
  ];
}
