import { does } from '../rows.js';
import type { Tool } from '../types.js';

export const tfsec: Tool = {
  title: 'tfsec',
  rows: [does('sast', 'tfsec'), does('sast', 'aquasecurity/tfsec-action')],
  hookIds: { tfsec: ['terraform_tfsec'] },
};
