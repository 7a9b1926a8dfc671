import {
  citeLatest,
  citeRecord,
  type Evidence,
  excerpt,
  type Facts,
  isCheckOf,
  type PullRequestRecord,
} from '../../../core/unstable.js';
import { ruleChangesOf } from '../shared/rule-changes.js';

const RECURRING = 2;

export function measuredCoverageOf({ records }: Facts): Evidence[] {
  const checkOf = ({ checks }: PullRequestRecord) =>
    checks.find(({ name, result }) => result !== 'other' && isCheckOf('coverage', name));
  return [
    ...citeLatest(records.of('coverage').slice(-1), ({ percent }) => `Coverage was measured at ${percent}%`),
    ...citeLatest(
      records.of('pull-request').filter(checkOf).slice(-1),
      (request) => `"${excerpt(checkOf(request)?.name ?? '', 60)}" reported on #${request.number}`,
    ),
  ];
}

/** A rule was changed after the same check had failed repeatedly. */
export const ruleUpdatesOf = (facts: Facts): Evidence[] =>
  ruleChangesOf(facts)
    .filter(({ failures }) => failures >= RECURRING)
    .slice(-1)
    .map(({ record, claim, failures }) => citeRecord(record, `${claim} after ${failures} failures of one check`));
