import type { DataNode } from '../../syntax/data/data-node.js';
import { settingsAt } from './settings.js';
import type { BranchRule, Host } from './types.js';

const FILES = ['bors.toml', '.github/bors.toml'];

const borsRule = (config: DataNode): BranchRule => ({
  title: 'Bors',
  location: config.location,
  requiresChecks: config.get('status').items().length > 0,
  requiresApproval: Number(config.get('required_approvals').value) > 0,
  requiresOwners: config.get('use_codeowners').value === true,
});

export const bors: Host = {
  id: 'bors',
  title: 'Bors',
  branchRules: (files) => FILES.map((path) => borsRule(files.toml(path))),
  mergeQueues: (files) => settingsAt(FILES.map((path) => files.toml(path).get('status'))),
  mergeSubjects: [/^(?:Auto merge of|Merge) #\d/],
};
