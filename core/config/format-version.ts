import { isRecord } from '../collections.js';
import { UsageError } from '../errors.js';

/** Throws for what a later release wrote, which this one could misread or damage. */
export function refuseNewer(stored: unknown, known: number, file: string): void {
  const version = isRecord(stored) ? stored.formatVersion : undefined;
  if (typeof version !== 'number' || version <= known) return;
  throw new UsageError(`${file} has format version ${version}, and this release reads ${known}. Upgrade fluency-lint.`);
}
