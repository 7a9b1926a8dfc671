import { defineAnalysis, type Facts, hasWord, list } from '../../../core/unstable.js';

type Job = Facts['ci']['jobs'][number];
type BranchRule = Facts['acceptance']['branchRules'][number];

const SUMMING_WORDS = list('required, green, gate, success, passed, pass, ok, status, result, results, conclusion');

const ANNOUNCING_WORDS = list('notify, notification, announce, report, deploy, release, publish');

const isNamedAsGate = (name: string): boolean => hasWord(name, SUMMING_WORDS) && !hasWord(name, ANNOUNCING_WORDS);

const checkNameOf = ({ summary, name }: Job): string => summary?.checkName ?? name;

/** The required checks that are known by name. The host's answer outranks rules that are kept as code. */
function requiredNames({ acceptance, records }: Facts): readonly string[] {
  const answer = records.of('branch-rules').at(-1);
  return answer?.checks ?? acceptance.branchRules.flatMap(({ checks = [] }) => checks);
}

/** Jobs that are there to stand for others, and that pass when those fail. */
export const passingSummariesOf = defineAnalysis('passing summaries', (facts): Job[] => {
  const { jobs } = facts.ci;
  const required = requiredNames(facts);
  return jobs.filter((job) => {
    const { summary, preMerge, needs, environment } = job;
    if (!summary || !preMerge || environment || (summary.judges && !summary.isSkippedOnFailure)) return false;
    // Another job may report the failure under the same name.
    if (jobs.some((other) => other !== job && checkNameOf(other) === summary.checkName)) return false;
    if (required.length === 0) {
      return summary.judges || (summary.isSkippedOnFailure && isNamedAsGate(`${job.name} ${summary.checkName}`));
    }
    return required.includes(summary.checkName) && !needs.every((name) => required.includes(name));
  });
});

/** Whether a rule requires a check that can fail. */
export function requiresRealChecks({ requiresChecks, checks = [] }: BranchRule, facts: Facts): boolean {
  const passing = passingSummariesOf(facts).map(checkNameOf);
  return requiresChecks && (checks.length === 0 || checks.some((name) => !passing.includes(name)));
}
