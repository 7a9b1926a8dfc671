import type { Diagnostic, Evidence } from '../../core/model/evidence.js';
import type { ActiveBlocker, Finding, LevelChange, Report, Submetric } from '../../core/model/report.js';
import { countOf } from '../../core/text.js';
import { levelName, overrideText, placeOf } from './plain.js';

export const ASIDE_TITLE = 'Exceptions and overrides';

export function levelText({ level, status }: Pick<Submetric, 'level' | 'status'>): string {
  return level === null || status === 'rated' ? levelName(level) : `${levelName(level)} (${status})`;
}

export function countFindings(findings: readonly Finding[]): string {
  const count = (wanted: Finding['severity']) => findings.filter(({ severity }) => severity === wanted).length;
  return `${countOf(count('error'), 'error')}, ${countOf(count('warn'), 'warning')}, ${countOf(count('info'), 'note')}`;
}

/** The blockers that matter now: those that bind, else those that stand before the next level. */
export function nearestBlockers({ ladder, blockers }: Report): { title: string; blockers: ActiveBlocker[] } {
  const nearest = blockers.filter(({ cap }) => cap === ladder?.level);
  const title = nearest.some(({ binding }) => binding)
    ? `What caps the ladder at L${ladder?.level} (the score alone gives L${ladder?.uncapped})`
    : `What stands before L${(ladder?.level ?? 0) + 1}, besides the score`;
  return { title, blockers: nearest };
}

/** Such as `ci.yml:31 → make check → Makefile:12 → ruff check`. */
export function chainText({ chain }: Evidence): string {
  return chain.map((link) => `${placeOf(link)} → ${link.text}`).join(' → ');
}

/** One about the whole repository needs no place. */
export const diagnosticText = (diagnostic: Diagnostic): string =>
  diagnostic.path === '.' ? diagnostic.message : `${placeOf(diagnostic)}: ${diagnostic.message}`;

export const recordLines = ({ records = [] }: Report): string[] =>
  records.map(({ source, summary }) => `${summary} (${source})`);

const SUPPRESSORS = {
  comment: 'silenced by comments',
  baseline: 'accepted by the baseline',
  head: 'already in HEAD',
  unknown: 'withheld for resting on something unknown',
};

const changeText = ({ id, from, to }: LevelChange) => `${id} is L${to}, and L${from} in the baseline`;

/** The levels that the ratchet could not hold. Every format shows them. */
export const skippedLines = ({ baseline }: Pick<Report, 'baseline'>): string[] =>
  (baseline?.skipped ?? []).map(
    (change) => `${changeText(change)}; the ratchet skips it, as this checkout is not whole`,
  );

/** Everything that was set aside or overridden, which every report must show. */
export function asideLines({ overrides, submetrics, suppressed, baseline }: Report): string[] {
  const quiet = Object.entries(SUPPRESSORS).flatMap(([by, phrase]) => {
    const count = suppressed.filter((finding) => finding.by === by).length;
    return count > 0 ? `${countOf(count, 'finding')} ${phrase}` : [];
  });
  const waived = submetrics.filter(({ status }) => status === 'waived');
  return [
    ...quiet,
    ...(baseline?.fixed ? [`${countOf(baseline.fixed, 'accepted finding')} fixed; --prune-baseline drops them`] : []),
    ...(baseline?.drops ?? []).map(changeText),
    ...skippedLines({ baseline }),
    ...waived.map(({ id, title, reason }) => `${id} ${title} is waived: ${reason}`),
    ...overrides.filter(({ key }) => waived.length === 0 || !key.startsWith('notApplicable.')).map(overrideText),
  ];
}
