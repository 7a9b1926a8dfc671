// The words of the view by rule and of the trend, for every format.
import type { Fleet, FleetRule, FleetTrend, SharedFinding } from '../../core/model/overview.js';
import { countOf } from '../../core/text.js';
import { placeOf, signed } from '../text/plain.js';
import { repositories } from './columns.js';

export const RULES_TITLE = 'By rule';
export const TREND_TITLE = 'Trend';
export const NO_RULES = 'These shards were written by a version that kept no rules. Scan again to see them.';
export const UNDECIDED = 'Could not be told in';

const SEVERITY_WORDS = { error: 'error', warn: 'warning', info: 'note' };

export const isNote = ({ severity, repos }: FleetRule): boolean => severity === 'info' || repos.length === 0;

export function ruleSummary({ severity, findings, repos, undecided }: FleetRule): string {
  const found = `${countOf(findings, SEVERITY_WORDS[severity])} in ${repositories(repos.length)}`;
  return [
    ...(repos.length > 0 ? [found] : []),
    ...(undecided.length > 0 ? [`unknown in ${undecided.length}`] : []),
  ].join(', ');
}

export const sharedPlace = (finding: SharedFinding): string => `${finding.source} ${placeOf(finding)}`;

export function runText({
  label,
  scanned,
  meanScore,
  compared,
  change,
  judgedAlike,
}: FleetTrend['runs'][number]): string {
  const then = `${repositories(scanned)}${meanScore === null ? '' : `, mean score ${meanScore.toFixed(1)}`}`;
  const since =
    change === null ? 'none is scored in both runs' : `${signed(change)} on the mean of the ${compared} in both runs`;
  return `Since ${label} (${then}): ${since}.${judgedAlike ? '' : ' Its version, settings or kinds of records differ.'}`;
}

export interface Movement {
  /** Such as "Fell", or "Now failing" before a `ruleId`. */
  label: string;
  ruleId?: string;
  repos: readonly { name: string; detail: string }[];
}

/** What moved since the latest earlier run. Rules that only give notes restate the scores, and are left out. */
export function movementsOf({ trend }: Fleet): Movement[] {
  if (!trend) return [];
  const scored = (sign: number) =>
    trend.repos
      .filter(({ change }) => Math.sign(change) === sign)
      .sort((a, b) => sign * (b.change - a.change))
      .map(({ name, change, fromLevel, toLevel }) => {
        const levels = fromLevel === toLevel ? '' : `, L${fromLevel} to L${toLevel}`;
        return { name, detail: ` (${signed(change)}${levels})` };
      });
  const plain = (names: readonly string[]) => names.map((name) => ({ name, detail: '' }));
  const serious = trend.rules.filter(({ severity }) => severity !== 'info');
  const movements: Movement[] = [
    { label: 'Fell', repos: scored(-1) },
    { label: 'Rose', repos: scored(1) },
    ...serious.map((rule) => ({ label: 'Now failing', ruleId: rule.ruleId, repos: plain(rule.new) })),
    ...serious.map((rule) => ({ label: 'No longer failing', ruleId: rule.ruleId, repos: plain(rule.gone) })),
  ];
  return movements.filter(({ repos }) => repos.length > 0);
}
