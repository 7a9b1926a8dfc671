import { UsageError } from '../errors.js';
import type { Report } from '../model/report.js';
import { countOf } from '../text.js';

export interface Gate {
  minScore?: number;
  minLevel?: number;
  maxWarnings?: number;
  /** A baseline or HEAD has set the old findings aside. */
  onlyNew?: boolean;
}

/** Why the report fails the gate, a sentence for each cause. Empty when it passes. */
export function gateFailures(
  { findings, score, ladder, baseline }: Report,
  { minScore, minLevel, maxWarnings, onlyNew }: Gate,
): string[] {
  if (score === null && (minScore !== undefined || minLevel !== undefined)) {
    throw new UsageError('A minimum score or level needs a preset that scores.');
  }
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const warnings = findings.filter(({ severity }) => severity === 'warn').length;
  const failures: string[] = [];
  const found = (count: number, noun: string) => `Found ${countOf(count, onlyNew ? `new ${noun}` : noun)}`;
  if (errors > 0) failures.push(`${found(errors, 'error')}.`);
  if (maxWarnings !== undefined && warnings > maxWarnings) {
    failures.push(`${found(warnings, 'warning')}, and the most allowed is ${maxWarnings}.`);
  }
  if (score !== null && score < (minScore ?? 0)) {
    failures.push(`The score ${score.toFixed(1)} is below the minimum of ${minScore}.`);
  }
  if (ladder && ladder.level < (minLevel ?? 1)) {
    failures.push(`The ladder level L${ladder.level} is below the minimum of L${minLevel}.`);
  }
  for (const { id, from, to } of baseline?.drops ?? []) {
    failures.push(
      `${id === 'ladder' ? 'The ladder level' : `The level of ${id}`} fell from L${from} in the baseline to L${to}.`,
    );
  }
  return failures;
}
