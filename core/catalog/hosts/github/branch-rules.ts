import type { Location } from '../../../model/evidence.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import { terraformRules } from '../terraform.js';
import type { BranchRule } from '../types.js';

const RULESET_PATH = /ruleset|branch[-_]?(?:protection|rules)/i;

const namesIn = (list: DataNode | undefined): string[] =>
  list?.items().flatMap((check) => check.string() ?? check.get('context').strings()) ?? [];

/** The shape of GitHub's branch protection API, which the Settings app and `.asf.yaml` both copy. */
function protectionRule(protection: DataNode): BranchRule {
  const checks = protection.get('required_status_checks');
  const reviews = protection.get('required_pull_request_reviews');
  const requiresOwners = reviews.get('require_code_owner_reviews').value === true;
  return {
    title: 'Branch protection',
    location: protection.location,
    requiresChecks: ['contexts', 'checks'].some((key) => checks.get(key).items().length > 0),
    checks: ['contexts', 'checks'].flatMap((key) => namesIn(checks.get(key))),
    requiresApproval: requiresOwners || Number(reviews.get('required_approving_review_count').value) > 0,
    requiresOwners,
  };
}

const isEnforced = (ruleset: DataNode): boolean =>
  !['disabled', 'evaluate'].includes(ruleset.get('enforcement').string() ?? '') &&
  ruleset.get('target').value !== 'tag';

/** GitHub's rulesets, exported as JSON or kept in the settings file. */
function rulesetsOf(files: Files): DataNode[] {
  const exported = files.under('.github').concat(files.under('rulesets'), files.children(''));
  const parsed = exported
    .filter((path) => RULESET_PATH.test(path) && path.endsWith('.json'))
    .map((path) => files.json(path));
  return [...parsed, settingsOf(files).get('rulesets')].flatMap((node) => node.items()).filter(isEnforced);
}

const ruleOfType = (ruleset: DataNode, type: string): DataNode | undefined =>
  ruleset
    .get('rules')
    .items()
    .find((rule) => rule.get('type').value === type);

function rulesetRule(ruleset: DataNode): BranchRule {
  if (!ruleset.get('rules').exists) return protectionRule(ruleset);
  const review = ruleOfType(ruleset, 'pull_request')?.get('parameters');
  const requiresOwners = review?.get('require_code_owner_review').value === true;
  const checks = ruleOfType(ruleset, 'required_status_checks')?.get('parameters', 'required_status_checks');
  return {
    title: 'A ruleset',
    location: ruleset.location,
    requiresChecks: (checks?.items().length ?? 0) > 0,
    checks: namesIn(checks),
    requiresApproval: requiresOwners || Number(review?.get('required_approving_review_count').value) > 0,
    requiresOwners,
  };
}

const settingsOf = (files: Files): DataNode =>
  files.yaml(files.isFile('.github/settings.yaml') ? '.github/settings.yaml' : '.github/settings.yml');

function syncedRule(rule: DataNode): BranchRule {
  const requiresOwners = rule.get('requiresCodeOwnerReviews').value === true;
  return {
    title: 'Branch protection',
    location: rule.location,
    requiresChecks: rule.get('requiredStatusCheckContexts').items().length > 0,
    checks: namesIn(rule.get('requiredStatusCheckContexts')),
    requiresApproval: requiresOwners || Number(rule.get('requiredApprovingReviewCount').value) > 0,
    requiresOwners,
  };
}

export function branchRulesOf(files: Files): BranchRule[] {
  const protections = [
    ...settingsOf(files)
      .get('branches')
      .items()
      .map((branch) => branch.get('protection')),
    ...files
      .yaml('.asf.yaml')
      .get('github', 'protected_branches')
      .entries()
      .map(([, protection]) => protection),
  ];
  return [
    ...protections.map(protectionRule),
    ...rulesetsOf(files).map(rulesetRule),
    ...files.yaml('.github/sync-repo-settings.yaml').get('branchProtectionRules').items().map(syncedRule),
    ...terraformRules(files, 'github'),
  ];
}

export const mergeQueuesOf = (files: Files): Location[] =>
  rulesetsOf(files).flatMap((ruleset) => ruleOfType(ruleset, 'merge_queue')?.location ?? []);
