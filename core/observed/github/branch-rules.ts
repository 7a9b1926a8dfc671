import { unique } from '../../collections.js';
import type { BranchRulesRecord } from '../../model/observations.js';
import { present } from './client.js';
import type { Protection, RuleNode } from './queries.js';

export type Requirements = Omit<BranchRulesRecord, 'kind' | 'reader' | 'source' | 'time' | 'branch'>;

/** Classic protection as an admin sees it. The view of others does not say whether a request is needed. */
export function fromProtection(rule: Protection | null): Requirements {
  if (!rule) return fromRules([]);
  const checks = rule.requiresStatusChecks === false ? [] : present(rule.requiredStatusCheckContexts);
  const requiresApproval = rule.requiresApprovingReviews !== false && (rule.requiredApprovingReviewCount ?? 0) > 0;
  return {
    checks,
    requiresChecks: checks.length > 0,
    requiresApproval,
    requiresOwners: rule.requiresCodeOwnerReviews,
    requiresPullRequest: requiresApproval || rule.requiresApprovingReviews,
  };
}

export function fromRules(all: readonly RuleNode[]): Requirements {
  const rules = all.filter(({ repositoryRuleset }) => (repositoryRuleset?.enforcement ?? 'ACTIVE') === 'ACTIVE');
  const has = (type: string) => rules.some((rule) => rule.type === type);
  const checks = rules.flatMap(({ parameters }) => parameters?.requiredStatusChecks ?? []).map((it) => it.context);
  return {
    checks,
    requiresChecks: checks.length > 0 || has('WORKFLOWS'),
    requiresApproval: rules.some(({ parameters }) => (parameters?.requiredApprovingReviewCount ?? 0) > 0),
    requiresOwners: rules.some(({ parameters }) => parameters?.requireCodeOwnerReview),
    requiresPullRequest: has('PULL_REQUEST') || has('MERGE_QUEUE'),
    mergeQueue: has('MERGE_QUEUE'),
  };
}

/** What an answer with errors in it shows to be required. It shows nothing to be absent. */
export function onlyCertain(requirements: Requirements): Requirements {
  return Object.fromEntries(Object.entries(requirements).filter(([, value]) => value));
}

/** Classic protection and rulesets add up. Something is absent only when both are known to lack it. */
export function combine(classic: Requirements, rulesets: Requirements): Requirements {
  const either = (key: Exclude<keyof Requirements, 'checks' | 'line' | 'agent'>) => {
    if (classic[key] || rulesets[key]) return true;
    return classic[key] === false && rulesets[key] === false ? false : undefined;
  };
  return {
    requiresChecks: either('requiresChecks'),
    requiresApproval: either('requiresApproval'),
    requiresOwners: either('requiresOwners'),
    requiresPullRequest: either('requiresPullRequest'),
    mergeQueue: either('mergeQueue'),
    checks: unique([...(classic.checks ?? []), ...(rulesets.checks ?? [])]),
  };
}
