import { compareFindings } from '../engine/compare.js';
import type { Report } from '../model/report.js';
import type { Snapshot } from '../snapshot/types.js';
import type { Diff } from './types.js';

export function findingChanges(before: Report, after: Report, head: Snapshot): Diff['findings'] {
  const { added, fixed } = compareFindings(before.findings, after.findings, (path) => head.entries.has(path));
  const levelIn = ({ submetrics }: Report, id: string) => submetrics.find(({ ruleId }) => ruleId === id)?.level;
  // A submetric names one gap at a time, so one that gave way to another is fixed only if the level rose.
  function isSuperseded(ruleId: string): boolean {
    const [from, to] = [levelIn(before, ruleId), levelIn(after, ruleId)];
    return Boolean(from && to && to <= from) && added.some((finding) => finding.ruleId === ruleId);
  }
  return { added, fixed: fixed.filter(({ ruleId }) => !isSuperseded(ruleId)) };
}
