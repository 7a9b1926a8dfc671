import type { DataNode } from '../../syntax/data/data-node.js';
import { settingsAt } from './settings.js';
import type { BranchRule, Host } from './types.js';

const FILES = ['.mergify.yml', '.mergify/config.yml', '.github/mergify.yml'];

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

export const mergify: Host = {
  id: 'mergify',
  title: 'Mergify',
  branchRules: (files) => FILES.map((path) => mergifyRule(files.yaml(path))),
  mergeQueues: (files) => settingsAt(FILES.map((path) => files.yaml(path).get('queue_rules'))),
};
