import { groupBy } from '../../core/collections.js';
import type { Outcomes, SuppressedFinding } from '../../core/model/outcomes.js';
import type { BaselineResult, Report } from '../../core/model/report.js';
import { isWithin } from '../../core/paths.js';
import type { AcceptedFinding, Baseline, HeldLevel } from './format.js';

const LADDER = 'ladder';

const isOfScope = (scope: string) => (line: { scope?: string }) => (line.scope ?? '') === scope;
const scopeField = (scope: string) => (scope === '' ? {} : { scope });

/** Moves the findings with these fingerprints out of the way. They stay in the count of suppressed ones. */
export function silence(outcomes: Outcomes, fingerprints: ReadonlySet<string>, by: SuppressedFinding['by']): Outcomes {
  const quiet = outcomes.findings.filter(({ fingerprint }) => fingerprints.has(fingerprint));
  return {
    ...outcomes,
    findings: outcomes.findings.filter(({ fingerprint }) => !fingerprints.has(fingerprint)),
    suppressed: [
      ...outcomes.suppressed,
      ...quiet.map(({ ruleId, location, fingerprint }) => ({ ruleId, location, fingerprint, by })),
    ],
  };
}

export function withoutAccepted(outcomes: Outcomes, baseline: Baseline): Outcomes {
  return silence(outcomes, new Set(baseline.findings.map(({ fingerprint }) => fingerprint)), 'baseline');
}

/** The levels of a report. One that this checkout hides in part may be too low, and so may the ladder. */
function levelsOf({ submetrics, ladder }: Report): { id: string; level: number; isHidden: boolean }[] {
  const rated = submetrics.flatMap(({ id, level, status, checkoutGap = false }) =>
    level === null || status === 'waived' ? [] : { id, level, isHidden: checkoutGap },
  );
  return ladder
    ? [...rated, { id: LADDER, level: ladder.level, isHidden: rated.some(({ isHidden }) => isHidden) }]
    : rated;
}

/** A merge can leave two lines for one level, and then the higher holds. */
function heldLevels(baseline: Baseline, scope: string): Map<string, number> {
  const lines = groupBy(baseline.levels.filter(isOfScope(scope)), ({ id }) => id);
  return new Map([...lines].map(([id, group]) => [id, Math.max(...group.map(({ level }) => level))]));
}

/** The files that cannot be parsed, unless that is accepted. Findings in any other file may rest on them. */
export function newlyBroken({ diagnostics, findings }: Report): string[] {
  const isReported = (path: string) => findings.some(({ location }) => location.path === path);
  return diagnostics.filter(({ kind, path }) => kind === 'malformed' && isReported(path)).map(({ path }) => path);
}

/** `activeRules` are those whose findings the report would show: of any other, nothing is known to be fixed. */
function fixedFindings(baseline: Baseline, report: Report, activeRules: readonly string[]): AcceptedFinding[] {
  if (newlyBroken(report).length > 0) return [];
  const present = new Set([...report.findings, ...report.suppressed].map(({ fingerprint }) => fingerprint));
  const unread = report.diagnostics.map(({ path }) => path).filter((path) => path !== '.');
  const unsure = report.submetrics.filter(({ status }) => status === 'partial').map(({ ruleId }) => ruleId);
  const isFixed = ({ ruleId, fingerprint, path }: AcceptedFinding) =>
    activeRules.includes(ruleId) &&
    !unsure.includes(ruleId) &&
    !present.has(fingerprint) &&
    !unread.some((other) => isWithin(path, other));
  return baseline.findings.filter(isOfScope(report.scope)).filter(isFixed);
}

export function compareWithBaseline(
  report: Report,
  baseline: Baseline,
  activeRules: readonly string[],
): BaselineResult {
  const held = heldLevels(baseline, report.scope);
  const lower = levelsOf(report).flatMap(({ id, level, isHidden }) => {
    const from = held.get(id) ?? level;
    return level < from ? { change: { id, from, to: level }, isHidden } : [];
  });
  return {
    fixed: fixedFindings(baseline, report, activeRules).length,
    drops: lower.filter(({ isHidden }) => !isHidden).map(({ change }) => change),
    skipped: lower.filter(({ isHidden }) => isHidden).map(({ change }) => change),
  };
}

/**
 * The baseline after a scan. Both modes drop fixed findings and raise levels.
 * `accept` also takes in new findings and lower levels. What the scan could not judge stays as it was.
 */
export function reviseBaseline(
  baseline: Baseline,
  report: Report,
  activeRules: readonly string[],
  mode: 'accept' | 'prune',
): Baseline {
  const { scope } = report;
  const fixed = new Set(fixedFindings(baseline, report, activeRules));
  const accepted = (mode === 'accept' ? report.findings : []).map(({ location, ruleId, fingerprint, message }) => ({
    path: location.path,
    ruleId,
    fingerprint,
    message,
    ...scopeField(scope),
  }));

  const levels = heldLevels(baseline, scope);
  for (const { id, level, isHidden } of levelsOf(report)) {
    const mayDrop = mode === 'accept' && !isHidden;
    levels.set(id, mayDrop ? level : Math.max(level, levels.get(id) ?? level));
  }
  const revised: HeldLevel[] = [...levels].map(([id, level]) => ({ id, level, ...scopeField(scope) }));
  return {
    toolVersion: mode === 'accept' ? report.toolVersion : baseline.toolVersion,
    levels: [...baseline.levels.filter((line) => !isOfScope(scope)(line)), ...revised],
    findings: [...baseline.findings.filter((finding) => !fixed.has(finding)), ...accepted],
  };
}
