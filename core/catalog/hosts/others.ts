import { settingsAt } from './settings.js';
import type { Host } from './types.js';

/** Hosts, merge bots and review tools of which one row says all. */
export const OTHER_HOSTS: readonly Host[] = [
  { id: 'aone', title: 'Aone', mcpName: /^(?:aone|yunxiao)$/i, mergeTrailers: [/\/codereview\/\d/] },
  {
    id: 'aviator',
    title: 'Aviator',
    mergeQueues: (files) => settingsAt([files.yaml('.aviator/config.yml').get('merge_rules')]),
  },
  { id: 'kodiak', title: 'Kodiak', mergeQueues: (files) => settingsAt([files.toml('.kodiak.toml').get('merge')]) },
  { id: 'graphite', title: 'Graphite', drivesRequests: /\bgt submit\b/ },
  { id: 'phabricator', title: 'Phabricator', mergeTrailers: [/^Differential Revision: /im] },
  { id: 'coderabbit', title: 'CodeRabbit', reviewFiles: { settings: ['.coderabbit.yaml', '.coderabbit.yml'] } },
  { id: 'pr-agent', title: 'PR-Agent', reviewFiles: { settings: ['.pr_agent.toml'] } },
  { id: 'pullapprove', title: 'PullApprove', reviewFiles: { settings: ['.pullapprove.yml'] } },
  {
    id: 'gerrit',
    title: 'Gerrit',
    reviewFiles: { owners: ['OWNERS'], settings: ['.gitreview'] },
    mergeTrailers: [/^Reviewed-on: /im],
  },
  { id: 'danger', title: 'Danger', reviewFiles: { settings: ['Dangerfile', 'dangerfile.js', 'dangerfile.ts'] } },
];
