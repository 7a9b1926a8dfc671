import { does } from '../rows.js';
import type { Tool } from '../types.js';

export const talisman: Tool = {
  title: 'Talisman',
  rows: [does('secret-scan', 'talisman')],
  hookIds: { talisman: ['talisman-commit', 'talisman-push'] },
};
