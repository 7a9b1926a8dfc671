import { does } from '../rows.js';
import type { Tool } from '../types.js';

export const detectSecrets: Tool = {
  title: 'detect-secrets',
  rows: [
    does('secret-scan', 'detect-secrets scan', { advisory: true }),
    does('secret-scan', 'detect-secrets-hook, detect-secrets'),
  ],
  hookIds: { 'detect-secrets-hook': ['detect-secrets'] },
};
