import { does } from '../rows.js';
import type { Tool } from '../types.js';

export const ggshield: Tool = {
  title: 'ggshield',
  rows: [
    does('secret-scan', 'ggshield'),
    does('secret-scan', 'gitguardian/ggshield-action, gitguardian/ggshield/actions/secret'),
  ],
  hookIds: { 'ggshield secret scan': ['ggshield', 'ggshield-push'] },
};
