// A submetric names one gap at a time, so closing one uncovers the next. That is progress, and no new finding.
import type { RawFinding, SubmetricOutcome } from '../model/outcomes.js';
import type { Finding, Report } from '../model/report.js';

/** Outcomes, or a report. */
interface Rated {
  submetrics: readonly Pick<SubmetricOutcome, 'id' | 'ruleId' | 'level' | 'next'>[];
  findings: readonly RawFinding[];
}

/** Each finding that names what a submetric's next level lacks, with that submetric's id and level. */
export function gapsIn({ submetrics, findings }: Rated): { id: string; level: number; finding: RawFinding }[] {
  return submetrics.flatMap(({ id, ruleId, level, next }) => {
    const finding = findings.find((other) => other.ruleId === ruleId && other.message === next?.message);
    return finding && level !== null ? { id, level, finding } : [];
  });
}

export const gapFindings = (rated: Rated): Set<RawFinding> => new Set(gapsIn(rated).map(({ finding }) => finding));

/** The gaps of submetrics that had one before, and have not fallen since. */
export function standingGaps(before: Rated, after: Rated): RawFinding[] {
  const earlier = gapsIn(before);
  return gapsIn(after)
    .filter(({ id, level }) => earlier.some((gap) => gap.id === id && gap.level <= level))
    .map(({ finding }) => finding);
}

/** Less the notes that only restate a level. They have no line to mend, so they make poor alerts. */
export function withoutLevelNotes(report: Pick<Report, 'submetrics' | 'findings'>): Finding[] {
  const gaps = gapFindings(report);
  return report.findings.filter((finding) => finding.severity !== 'info' || !gaps.has(finding));
}
