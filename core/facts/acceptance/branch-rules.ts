import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import { lineMatching } from '../../text.js';
import type { BranchRule } from './types.js';

const RULESET_PATH = /ruleset|branch[-_]?(?:protection|rules)/i;
const TERRAFORM_RULE = /^resource "(?:github|gitlab|azuredevops)_\w{0,20}(?:branch_p|ruleset|approval_rule)/m;

export const MERGIFY_FILES = ['.mergify.yml', '.mergify/config.yml', '.github/mergify.yml'];
export const BORS_FILES = ['bors.toml', '.github/bors.toml'];

/** The shape of GitHub's branch protection API, which the Settings app and `.asf.yaml` both copy. */
function protectionRule(protection: DataNode): BranchRule {
  const checks = protection.get('required_status_checks');
  const reviews = protection.get('required_pull_request_reviews');
  const requiresOwners = reviews.get('require_code_owner_reviews').value === true;
  return {
    title: 'Branch protection',
    location: protection.location,
    requiresChecks: ['contexts', 'checks'].some((key) => checks.get(key).items().length > 0),
    requiresApproval: requiresOwners || Number(reviews.get('required_approving_review_count').value) > 0,
    requiresOwners,
  };
}

const isEnforced = (ruleset: DataNode): boolean =>
  !['disabled', 'evaluate'].includes(ruleset.get('enforcement').string() ?? '') &&
  ruleset.get('target').value !== 'tag';

/** GitHub's rulesets, exported as JSON or kept in the settings file. */
export function rulesetsOf(files: Files): DataNode[] {
  const exported = files.under('.github').concat(files.under('rulesets'), files.children(''));
  const parsed = exported
    .filter((path) => RULESET_PATH.test(path) && path.endsWith('.json'))
    .map((path) => files.json(path));
  return [...parsed, settingsOf(files).get('rulesets')].flatMap((node) => node.items()).filter(isEnforced);
}

export const ruleOfType = (ruleset: DataNode, type: string): DataNode | undefined =>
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
    requiresApproval: requiresOwners || Number(rule.get('requiredApprovingReviewCount').value) > 0,
    requiresOwners,
  };
}

function terraformRules(files: Files): BranchRule[] {
  return files.own
    .filter((path) => path.endsWith('.tf') && /git(?:hub|lab)|branch|repo|rule|protect|(?:^|\/)main\.tf$/i.test(path))
    .flatMap((path) => {
      const text = (files.peek(path) ?? '').replace(/^[ \t]*(?:#|\/\/).*/gm, '');
      const line = lineMatching(text, TERRAFORM_RULE);
      if (!line) return [];
      const requiresOwners = /require_code_owner_reviews? *= *true/.test(text);
      const requiresChecks = /required_status_checks|policy_build_validation/.test(text);
      const counts = /(?:approving_review_count|approvals_required|reviewer_count) *= *[1-9]/.test(text);
      const location = { path, line };
      return [
        {
          title: 'A Terraform branch rule',
          location,
          requiresChecks,
          requiresOwners,
          requiresApproval: requiresOwners || counts,
        },
      ];
    });
}

/** Mergify's protections and queues bind every request. Its other rules only automate some. */
function mergifyRule(config: DataNode): BranchRule {
  const merging = config
    .get('pull_request_rules')
    .items()
    .filter((rule) => ['merge', 'queue'].some((action) => rule.get('actions', action).exists));
  const forEveryone = merging.map((rule) => JSON.stringify(rule.value)).filter((text) => !text.includes('author'));
  const text =
    JSON.stringify([config.get('merge_protections').value, config.get('queue_rules').value]) + forEveryone.join();
  return {
    title: 'Mergify',
    location: config.location,
    requiresChecks: /(?:check|status)-success/.test(text),
    requiresApproval: text.includes('approved-reviews-by'),
    requiresOwners: false,
  };
}

const borsRule = (config: DataNode): BranchRule => ({
  title: 'Bors',
  location: config.location,
  requiresChecks: config.get('status').items().length > 0,
  requiresApproval: Number(config.get('required_approvals').value) > 0,
  requiresOwners: config.get('use_codeowners').value === true,
});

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
    ...terraformRules(files),
    ...MERGIFY_FILES.map((path) => mergifyRule(files.yaml(path))),
    ...BORS_FILES.map((path) => borsRule(files.toml(path))),
  ].filter((rule) => rule.requiresChecks || rule.requiresApproval);
}
