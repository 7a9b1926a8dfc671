import {
  citeLatest,
  type DeploymentRecord,
  type Evidence,
  excerpt,
  type Facts,
  groupBy,
} from '../../../core/unstable.js';

const NOT_PRODUCTION = /preview|review|stag|test|dev|qa|pages|docs|sandbox|\bpr\b/i;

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

/** The host makes this deployment environment wait for a reviewer. */
export function approvalsOf(environment: string, { records }: Facts): Evidence[] {
  const named = records.of('environment').filter(({ name }) => name.toLowerCase() === environment.toLowerCase());
  return citeLatest(
    named.slice(-1).filter(({ requiresApproval }) => requiresApproval),
    ({ name }) => `The environment "${excerpt(name)}" waits for a reviewer`,
  );
}

/** A rollback, or a deployment that went back to an earlier commit. */
export const recoveriesOf = ({ records }: Facts): Evidence[] => [
  ...citeLatest(records.of('rollback'), (it) => `A release to "${excerpt(it.environment)}" was rolled back`),
  ...citeLatest(
    returnsOf(records.of('deployment')),
    ({ environment, commit }) => `"${excerpt(environment)}" went back to the commit ${excerpt(commit.slice(0, 10))}`,
  ),
];
