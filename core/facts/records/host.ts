import { groupBy, uniqueBy } from '../../collections.js';
import { type DeploymentRecord, type Observations, type PullRequestRecord, recordsOf } from '../../observed/types.js';
import { excerpt, listOf } from '../../text.js';
import type { Facts } from '../types.js';
import { isCheckOf } from './check-names.js';
import { citeLatest, citeRecord } from './cite.js';
import type { HostRequirements, Records } from './types.js';

/** An occasional version bump by hand is not a way of working. */
const DIRECT = { commits: 3, share: 0.25 };
const NOT_PRODUCTION = /preview|review|stag|test|dev|qa|pages|docs|sandbox|\bpr\b/i;

export function requirementsOf(observations: Observations): HostRequirements {
  const rules = recordsOf(observations, 'branch-rules').at(-1);
  if (!rules) return { answer: [] };
  const branch = excerpt(rules.branch);
  const shown = (holds: boolean | undefined, what: string) => {
    if (holds === undefined) return undefined;
    return holds ? [citeRecord(rules, `The host requires ${what} before a merge into ${branch}`)] : [];
  };
  const names = listOf((rules.checks ?? []).map((name) => `"${excerpt(name, 40)}"`));
  const required = {
    checks: shown(rules.requiresChecks, names ? `${names} to pass` : 'passing checks'),
    approval: shown(rules.requiresOwners || rules.requiresApproval, 'an approval'),
    pullRequest: shown(rules.requiresPullRequest, 'a pull request'),
    mergeQueue: shown(rules.mergeQueue, 'a turn in the merge queue'),
  };
  return { ...required, answer: [citeRecord(rules, `The host was asked for the rules of ${branch}`)] };
}

function wasRepaired({ commits }: PullRequestRecord): boolean {
  const failedValidation = ({ result, failedChecks = [] }: (typeof commits)[number]) =>
    result === 'failed' && (failedChecks.length === 0 || failedChecks.some((name) => isCheckOf('validation', name)));
  return commits.at(-1)?.result === 'passed' && commits.some(failedValidation);
}

/** The deployments that put back a commit which another had replaced. */
function returnsOf(deployments: readonly DeploymentRecord[]): DeploymentRecord[] {
  const live = deployments.filter(
    ({ result, environment }) => result === 'passed' && !NOT_PRODUCTION.test(environment),
  );
  return [...groupBy(live, ({ environment }) => environment).values()].flatMap((series) => {
    const seen = new Set<string>();
    return series.filter(({ commit }, index) => {
      const isReturn = seen.has(commit) && series[index - 1]?.commit !== commit;
      seen.add(commit);
      return isReturn;
    });
  });
}

type HostRecords = Pick<Records, 'hostChecks' | 'repairLoops' | 'directCommits' | 'approvals' | 'recoveries'>;

export function hostRecords(observations: Observations, facts: Facts): HostRecords {
  const requests = recordsOf(observations, 'pull-request');
  return {
    hostChecks(kind) {
      const failed = new Set(requests.flatMap(({ commits }) => commits.flatMap((it) => it.failedChecks ?? [])));
      // A green job whose definition was opened may be one that cannot fail, and the files tell that better.
      const isUnopened = (name: string, app = '') => {
        const jobs = facts.ci.jobs.filter(({ preMerge }) => preMerge);
        const opened = jobs.find((job) => !job.external && name.includes(job.name));
        if (opened) return !opened.mask && failed.has(name);
        return app !== 'github-actions' || failed.has(name) || jobs.some(({ external }) => external);
      };
      const seen = requests
        .toReversed()
        .flatMap((request) =>
          request.checks
            .filter(({ name, app, result }) => result === 'passed' && isCheckOf(kind, name) && isUnopened(name, app))
            .map(({ name }) => ({ name, request })),
        );
      return uniqueBy(seen, ({ name }) => name)
        .slice(0, 2)
        .map(({ name, request }) =>
          citeRecord(request, `The check "${excerpt(name, 60)}" passed before #${request.number} was merged`),
        );
    },
    repairLoops: () =>
      citeLatest(
        requests.filter(wasRepaired),
        ({ number }) => `#${number} failed its checks, was changed, passed and was merged`,
      ),
    directCommits() {
      const latest = recordsOf(observations, 'base-commits').slice(-1);
      return citeLatest(
        latest.filter(({ direct, commits }) => direct >= DIRECT.commits && direct >= commits * DIRECT.share),
        ({ direct, commits, branch }) =>
          `${direct} of the latest ${commits} commits reached ${excerpt(branch)} with no pull request`,
      );
    },
    approvals(environment) {
      const named = recordsOf(observations, 'environment').filter(
        ({ name }) => name.toLowerCase() === environment.toLowerCase(),
      );
      return citeLatest(
        named.slice(-1).filter(({ requiresApproval }) => requiresApproval),
        ({ name }) => `The environment "${excerpt(name)}" waits for a reviewer`,
      );
    },
    recoveries: () => [
      ...citeLatest(
        recordsOf(observations, 'rollback'),
        (it) => `A release to "${excerpt(it.environment)}" was rolled back`,
      ),
      ...citeLatest(
        returnsOf(recordsOf(observations, 'deployment')),
        ({ environment, commit }) =>
          `"${excerpt(environment)}" went back to the commit ${excerpt(commit.slice(0, 10))}`,
      ),
    ],
  };
}
