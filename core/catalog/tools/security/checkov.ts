import { does } from '../rows.js';
import type { Tool } from '../types.js';

export const checkov: Tool = {
  title: 'Checkov',
  rows: [does('sast', 'checkov'), does('sast', 'bridgecrewio/checkov-action')],
  hookIds: { checkov: ['terraform_checkov', 'checkov_diff'] },
};
