import type { Thresholds } from '../../core/config/types.js';
import { UsageError } from '../../core/errors.js';
import type { Diff } from '../../core/model/diff.js';
import type { Report } from '../../core/model/report.js';
import { gateFailures } from '../../core/scoring/gate.js';
import { countOf } from '../../core/text.js';

export interface DiffGate {
  /** The largest fall of the score that passes. */
  maxDrop?: number;
  minScore?: number;
  minLevel?: number;
}

/** Why a change fails, a sentence for each cause. `configured` are the thresholds of the configuration that judges. */
export function diffFailures(
  { delta, findings }: Pick<Diff, 'delta' | 'findings'>,
  { before, after }: { before: Report; after: Report },
  { maxDrop, minScore, minLevel }: DiffGate,
  configured: Thresholds = {},
): string[] {
  if (delta === null && maxDrop !== undefined) throw new UsageError('A largest drop needs a preset that scores.');
  const errors = findings.added.filter(({ severity }) => severity === 'error').length;
  const drop = -(delta ?? 0);

  // What the configuration and the baseline hold is charged only to the change that falls below it.
  const isLadderLower = (after.ladder?.level ?? 0) < (before.ladder?.level ?? 0);
  const drops = (after.baseline?.drops ?? []).filter(
    ({ id, to }) => !before.baseline?.drops.some((earlier) => earlier.id === id && earlier.to <= to),
  );
  const held = gateFailures(
    { ...after, findings: [], baseline: { fixed: 0, drops, skipped: [] } },
    {
      minScore: minScore ?? (drop > 0 ? configured.minScore : undefined),
      minLevel: minLevel ?? (isLadderLower ? configured.minLevel : undefined),
    },
  );
  return [
    ...(errors > 0 ? [`The change brings ${countOf(errors, 'new error')}.`] : []),
    ...(maxDrop !== undefined && drop > maxDrop
      ? [`The score falls by ${drop.toFixed(1)}, and the most allowed is ${maxDrop}.`]
      : []),
    ...held,
  ];
}
