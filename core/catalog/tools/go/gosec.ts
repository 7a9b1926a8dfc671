import { does } from '../rows.js';
import type { Tool } from '../types.js';

export const gosec: Tool = {
  title: 'gosec',
  ecosystem: 'go',
  rows: [does('sast', 'gosec'), does('sast', 'securego/gosec')],
  hookIds: { gosec: ['go-sec-mod', 'go-sec-repo-mod'] },
};
