import { unique } from '../../../core/collections.js';
import type { EvidenceSource } from '../../../core/model/evidence.js';
import { roundTo } from '../../../core/numbers.js';

/** To four decimals. Null for an empty sample. */
export const rateOf = (count: number, sampleSize: number): number | null =>
  sampleSize === 0 ? null : roundTo(count / sampleSize, 4);

export const sourcesOf = (items: readonly { source: EvidenceSource }[]): EvidenceSource[] =>
  unique(items.map(({ source }) => source)).sort();
