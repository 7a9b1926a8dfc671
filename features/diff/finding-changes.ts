import { compareFindings } from '../../core/engine/compare.js';
import type { Diff } from '../../core/model/diff.js';
import type { Finding, Report } from '../../core/model/report.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import { gapsIn, standingGaps } from '../../core/suppression/gaps.js';

export function findingChanges(before: Report, after: Report, head: Snapshot): Diff['findings'] {
  const { added, fixed } = compareFindings(before.findings, after.findings, (path) => head.entries.has(path));
  const standing = new Set(standingGaps(before, after));
  // A gap that gave way to another is fixed only if the level rose.
  const later = gapsIn(after);
  const superseded = gapsIn(before).filter(({ id, level }) => later.some((gap) => gap.id === id && gap.level <= level));
  const isWithheld = ({ fingerprint }: Finding) =>
    after.suppressed.some((other) => other.by === 'unknown' && other.fingerprint === fingerprint);
  return {
    added: added.filter((finding) => !standing.has(finding)),
    fixed: fixed.filter((finding) => !superseded.some((gap) => gap.finding === finding) && !isWithheld(finding)),
  };
}
