import { terraformRules } from './terraform.js';
import type { Host } from './types.js';

export const azureDevOps: Host = {
  id: 'azure',
  title: 'Azure DevOps',
  address: /(?:^|\.)(?:dev\.azure|visualstudio)\.com$/,
  branchRules: (files) => terraformRules(files, 'azuredevops'),
  mergeSubjects: [/^Merged PR \d/],
  mcpName: /^azure[-_]?devops$/i,
  mcpTarget: /@azure-devops\/mcp/,
  drivesRequests: /\baz repos pr (?:create|merge|review|ready|approve)\b/,
};
