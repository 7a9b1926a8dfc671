import { does, idle } from '../rows.js';
import type { Tool } from '../types.js';

export const gitSecrets: Tool = {
  title: 'git-secrets',
  rows: [idle('git secrets install'), does('secret-scan', 'git-secrets, git secrets')],
  hookIds: { 'git-secrets --scan': ['git-secrets'] },
};
