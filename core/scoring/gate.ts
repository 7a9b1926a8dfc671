import { UsageError } from '../errors.js';
import type { Report } from '../model/report.js';
import { countOf } from '../text.js';

export interface Gate {
  minScore?: number;
  minLevel?: number;
  maxWarnings?: number;
}

/** Why the report fails the gate, a sentence for each cause. Empty when it passes. */
export function gateFailures(
  { findings, score, ladder, baseline }: Report,
  { minScore, minLevel, maxWarnings }: Gate,
): string[] {
  if (score === null && (minScore !== undefined || minLevel !== undefined)) {
    throw new UsageError('A minimum score or level needs a preset that scores.');
  }
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const warnings = findings.filter(({ severity }) => severity === 'warn').length;
  const failures: string[] = [];
  if (errors > 0) failures.push(`Found ${countOf(errors, 'error')}.`);
  if (maxWarnings !== undefined && warnings > maxWarnings) {
    failures.push(`Found ${countOf(warnings, 'warning')}, and the most allowed is ${maxWarnings}.`);
  }
  if (score !== null && score < (minScore ?? 0))
    failures.push(`The score ${score} is below the minimum of ${minScore}.`);
  if (ladder && ladder.level < (minLevel ?? 1)) {
    failures.push(`The ladder level L${ladder.level} is below the minimum of L${minLevel}.`);
  }
  for (const { id, from, to } of baseline?.drops ?? []) {
    failures.push(`The level of ${id} fell from L${from} in the baseline to L${to}.`);
  }
  return failures;
}
