import type { Host } from './types.js';

export const bitbucket: Host = {
  id: 'bitbucket',
  title: 'Bitbucket',
  address: /(?:^|\.)bitbucket\./,
  unreadOwnersFolders: ['.bitbucket'],
  mergeSubjects: [/\(pull request #\d/, /^Pull request #\d/],
  mcpName: /^bitbucket$/i,
  mcpTarget: /bitbucket-mcp/,
};
