import { terraformRules } from './terraform.js';
import type { Host } from './types.js';

export const gitlab: Host = {
  id: 'gitlab',
  title: 'GitLab',
  address: /(?:^|\.)gitlab\./,
  folder: '.gitlab',
  signs: ['.gitlab-ci.yml'],
  program: 'glab',
  owners: {
    places: ['CODEOWNERS', 'docs/CODEOWNERS', '.gitlab/CODEOWNERS'],
    dialect: { sections: true, patterns: 'glob' },
  },
  branchRules: (files) => terraformRules(files, 'gitlab'),
  reviewFiles: { owners: ['CODEOWNERS'], templates: ['merge_request_templates'] },
  mergeSubjects: [/\(!\d+\)\.?$/],
  mergeTrailers: [/^See merge request /m, /^Part-of: /im],
  mcpName: /^gitlab$/i,
  mcpTarget: /\/api\/v4\/mcp|gitlab-mcp|(?:server|mcp)-gitlab/,
  drivesRequests: /\bglab mr (?:create|merge|review|ready|approve)\b|(?:create|merge)_merge_request/,
  readsChecks: /\bglab ci (?:status|view)\b/,
  startsRelease: ['glab release create'],
};
