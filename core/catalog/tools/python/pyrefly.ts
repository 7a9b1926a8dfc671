import { does } from '../rows.js';
import type { Tool } from '../types.js';

export const pyrefly: Tool = {
  title: 'Pyrefly',
  ecosystem: 'python',
  rows: [does('type-check', 'pyrefly check')],
  hookIds: { 'pyrefly check': ['pyrefly-check', 'pyrefly-typecheck'] },
};
