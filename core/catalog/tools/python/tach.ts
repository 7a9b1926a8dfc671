import { does } from '../rows.js';
import type { Tool } from '../types.js';

export const tach: Tool = {
  title: 'Tach',
  rows: [does('architecture-check', 'tach check')],
  hookIds: { 'tach check': ['tach'] },
};
