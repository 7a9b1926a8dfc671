// What to do next, in the same words and order for every format.
import { groupBy } from '../../core/collections.js';
import type { ActiveBlocker, Finding, FormatContext, Recommendation, Report } from '../../core/model/report.js';
import { gapFindings } from '../../core/suppression/gaps.js';
import { countOf, listOf } from '../../core/text.js';
import { placeOf, signed } from './plain.js';

export interface ShownStep {
  text: string;
  /** What it brings. */
  gain: string;
  /** For a step that raises a level. */
  submetric?: string;
}

const MOST_REPAIRS = 2;
const FEWEST_LEVEL_STEPS = 2;

/** Findings that one rule reports for one reason. The most severe come first, then the largest. */
export function causesOf(findings: readonly Finding[]): [Finding, ...Finding[]][] {
  const bySeverity = [...groupBy(findings, ({ severity }) => severity).values()];
  return bySeverity.flatMap((alike) =>
    [...groupBy(alike, ({ ruleId, messageId }) => `${ruleId} ${messageId}`).values()].sort(
      (a, b) => b.length - a.length,
    ),
  );
}

/** The errors and warnings about something that is there and does not work, rather than about a level. */
export function worstCauses(report: Report, { rules }: Pick<FormatContext, 'rules'>): [Finding, ...Finding[]][] {
  const gaps = gapFindings(report);
  const broken = report.findings.filter(
    (finding) => finding.severity !== 'info' && !gaps.has(finding) && rules.get(finding.ruleId)?.kind !== 'guardrail',
  );
  return causesOf(broken).slice(0, MOST_REPAIRS);
}

export const repairStep = ([{ location, repair, severity }, ...others]: [Finding, ...Finding[]]): ShownStep => ({
  text: `${placeOf(location)}: ${repair}${others.length > 0 ? ` Then the ${others.length} more like it.` : ''}`,
  gain: `clears ${countOf(others.length + 1, severity === 'error' ? 'error' : 'warning')}`,
});

const levelStep = ({ message, points, submetric, level }: Recommendation): ShownStep => ({
  text: message,
  gain: `${signed(points)} points, ${submetric} to L${level}`,
  submetric,
});

/** What is broken, then the best recommendations. */
export function nextSteps(report: Report, context: Pick<FormatContext, 'rules'>, most = Infinity): ShownStep[] {
  const repairs = worstCauses(report, context).map(repairStep);
  const room = Math.max(most - repairs.length, FEWEST_LEVEL_STEPS);
  return [...repairs, ...report.recommendations.slice(0, room).map(levelStep)];
}

function remedyFor({ liftedBy = [], repair = '' }: ActiveBlocker, shown: readonly ShownStep[]): string {
  if (liftedBy.length === 0) return repair;
  const names = liftedBy.map((id) => {
    const index = shown.findIndex(({ submetric }) => submetric === id);
    return index === -1 ? `the next step of ${id}` : `step ${index + 1}`;
  });
  return `Lifted by ${listOf(names, names.length)}.`;
}

/** What the next level of the ladder needs: points, and each blocker with the steps that lift it. */
export function nextLevel(
  { ladder, blockers }: Report,
  shown: readonly ShownStep[],
): { title: string; needs: string[] } {
  if (!ladder?.next) return { title: '', needs: [] };
  const { level, label, points } = ladder.next;
  const blocking = blockers
    .filter(({ cap }) => cap === ladder.level)
    .map((blocker) => `${blocker.message} ${remedyFor(blocker, shown)}`.trim().concat(` (${blocker.id})`));
  const wanted = [
    ...(points > 0 ? [`${points.toFixed(1)} more points`] : []),
    ...(blocking.length > 0 ? [`${countOf(blocking.length, 'blocker')} lifted`] : []),
  ];
  return { title: `L${level} ${label} needs ${listOf(wanted)}`, needs: blocking };
}
