import { type Observations, recordsOf } from '../../model/observations.js';
import { excerpt, listOf } from '../../text.js';
import { citeRecord } from './cite.js';
import type { HostRequirements } from './types.js';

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
