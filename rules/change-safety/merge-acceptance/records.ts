import {
  citeLatest,
  type Evidence,
  excerpt,
  type Facts,
  isCheckOf,
  type PullRequestRecord,
} from '../../../core/unstable.js';

/** An occasional version bump by hand is not a way of working. */
const DIRECT = { commits: 3, share: 0.25 };

function wasRepaired({ commits }: PullRequestRecord): boolean {
  const failedValidation = ({ result, failedChecks = [] }: (typeof commits)[number]) =>
    result === 'failed' && (failedChecks.length === 0 || failedChecks.some((name) => isCheckOf('validation', name)));
  return commits.at(-1)?.result === 'passed' && commits.some(failedValidation);
}

/** A request failed its checks, was changed, passed and was merged. */
export const repairLoopsOf = ({ records }: Facts): Evidence[] =>
  citeLatest(
    records.of('pull-request').filter(wasRepaired),
    ({ number }) => `#${number} failed its checks, was changed, passed and was merged`,
  );

/** A real share of the latest commits reached the base branch with no request. */
export function directCommitsOf({ records }: Facts): Evidence[] {
  const latest = records.of('base-commits').slice(-1);
  return citeLatest(
    latest.filter(({ direct, commits }) => direct >= DIRECT.commits && direct >= commits * DIRECT.share),
    ({ direct, commits, branch }) =>
      `${direct} of the latest ${commits} commits reached ${excerpt(branch)} with no pull request`,
  );
}
