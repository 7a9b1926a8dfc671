import { does } from '../rows.js';
import type { Tool } from '../types.js';

export const checkJsonschema: Tool = {
  title: 'check-jsonschema',
  rows: [does('lint', 'check-jsonschema')],
  hookIds: {
    'check-jsonschema': ['check-github-workflows', 'check-github-actions', 'check-dependabot', 'check-readthedocs'],
  },
};
