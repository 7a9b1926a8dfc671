import type { Host } from '../types.js';
import { branchRulesOf, mergeQueuesOf } from './branch-rules.js';

export const github: Host = {
  id: 'github',
  title: 'GitHub',
  address: /(?:^|\.)github\.|\.ghe\.com$/,
  folder: '.github',
  program: 'gh',
  owners: {
    places: ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'],
    dialect: { sections: false, patterns: 'gitignore' },
    mostBytes: 3 * 1024 * 1024,
  },
  branchRules: branchRulesOf,
  mergeQueues: mergeQueuesOf,
  reviewFiles: { owners: ['CODEOWNERS'], templates: ['pull_request_template.md', 'pull_request_template'] },
  mergeSubjects: [/^Merge pull request /, /\(#\d+\)\.?$/],
  // Projects that land requests with a script of their own write these.
  mergeTrailers: [/^(?:PR-URL|Pull Request resolved|Pull-request): /im, /^Closes #\d+ from /m, /^PR Close #\d/m],
  mcpName: /^github$/i,
  mcpTarget: /githubcopilot\.com\/mcp|github-mcp|(?:server|mcp)-github/,
  drivesRequests: /\bgh pr (?:create|merge|review|ready|approve)\b|(?:create|merge)_pull_request/,
  readsChecks: /\bgh pr checks\b/,
  startsRelease: ['gh release create', 'gh workflow run'],
};
