import type { Host } from './types.js';

/** Forgejo is a fork of it, and still agrees on all of this. */
export const gitea: Host = {
  id: 'gitea',
  title: 'Gitea',
  folder: '.gitea',
  unreadOwnersFolders: ['.gitea', '.forgejo'],
  mcpName: /^(?:gitea|forgejo)$/i,
  mcpTarget: /gitea-mcp/,
  drivesRequests: /\btea pr (?:create|merge|review|ready|approve)\b/,
};
