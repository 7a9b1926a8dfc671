// Whether failures lead to changes in the rules.
import {
  type Facts,
  groupBy,
  isCheckOf,
  type ObservedRecord,
  once,
  type PullRequestRecord,
  WHOLE,
} from '../../../core/unstable.js';

interface RuleChange {
  record: ObservedRecord;
  claim: string;
  /** How many failures came before it. */
  failures: number;
}

/** A bot that bumps versions touches the same files, and has learned nothing. */
export const isUpkeep = ({ author = '', agents }: PullRequestRecord) => author.endsWith('[bot]') && agents.length === 0;

/** The files that hold nothing but rules. A manifest changes for many other reasons. */
function ruleFilesOf({ checks, projects }: Facts): Set<string> {
  const manifests = new Set(projects.all.map(({ location }) => location.path));
  const paths = [
    ...checks.configured().map(({ location }) => location.path),
    ...checks.all.flatMap((it) => it.source ?? []),
  ];
  return new Set(paths.filter((path) => !manifests.has(path)));
}

/** The most requests that one rule check has failed. */
function mostFailures(requests: readonly PullRequestRecord[]): number {
  const names = requests.flatMap(({ commits }) => [...new Set(commits.flatMap((it) => it.failedChecks ?? []))]);
  const groups = groupBy(
    names.filter((name) => isCheckOf('rule', name)),
    (name) => name,
  );
  return Math.max(0, ...[...groups.values()].map((group) => group.length));
}

export function ruleChangesOf(facts: Facts): RuleChange[] {
  const requests = facts.records.of('pull-request');
  const ruleFiles = once(() => ruleFilesOf(facts.through(WHOLE)));
  const merged = requests.flatMap((record, index) => {
    const path = isUpkeep(record) ? undefined : record.paths.find((each) => ruleFiles().has(each));
    if (path === undefined) return [];
    return {
      record,
      claim: `#${record.number} changed the rules in ${path}`,
      failures: mostFailures(requests.slice(0, index)),
    };
  });
  const attested = facts.records
    .of('rule-update')
    .filter(({ path }) => facts.files.exists(path))
    .map((record) => ({ record, claim: `The rules in ${record.path} were changed`, failures: record.failures }));
  return [...merged, ...attested];
}
