import { compareFindings } from '../../core/engine/compare.js';
import type { Diff } from '../../core/model/diff.js';
import type { Finding, Report } from '../../core/model/report.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import { gapsIn, standingGaps } from '../../core/suppression/gaps.js';
import type { Trees } from './sides.js';

/** These search the history within a budget, so one side may find an old fault that the other did not reach. */
const WITH_BUDGET = ['context-map/dead-symbol', 'context-map/wrong-tool', 'context-map/wrong-version'];

/** Its proof is older than the change, and the base has every line that it cites. */
function wasSoAtBase({ ruleId, location, evidence }: Finding, { base, head }: Trees): boolean {
  const fromGit = evidence.filter(({ source }) => source === 'git');
  // Only the change at hand gives such evidence a place.
  if (!WITH_BUDGET.includes(ruleId) || fromGit.length === 0 || fromGit.some(({ path }) => path)) return false;
  return [location, ...evidence].every(({ path, line = 1 }) => {
    return path === undefined || linesOf(base, path).includes(linesOf(head, path)[line - 1] ?? '\n');
  });
}

function linesOf(snapshot: Snapshot, path: string): string[] {
  const text = snapshot.read(path);
  return typeof text === 'string' ? text.split(/\r?\n/) : [];
}

export function findingChanges(before: Report, after: Report, trees: Trees): Diff['findings'] {
  const { added, fixed } = compareFindings(before.findings, after.findings, (path) => trees.head.entries.has(path));
  const standing = new Set(standingGaps(before, after));
  // A gap that gave way to another is fixed only if the level rose.
  const later = gapsIn(after);
  const superseded = gapsIn(before).filter(({ id, level }) => later.some((gap) => gap.id === id && gap.level <= level));
  const isWithheld = ({ fingerprint }: Finding) =>
    after.suppressed.some((other) => other.by === 'unknown' && other.fingerprint === fingerprint);
  return {
    added: added.filter((finding) => !standing.has(finding) && !wasSoAtBase(finding, trees)),
    fixed: fixed.filter((finding) => !superseded.some((gap) => gap.finding === finding) && !isWithheld(finding)),
  };
}
