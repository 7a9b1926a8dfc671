import { printingFormatter } from '../rows.js';
import type { Tool } from '../types.js';

export const shfmt: Tool = {
  title: 'shfmt',
  rows: [...printingFormatter('shfmt', '-w, --write', '-d, --diff, -l')],
  hookIds: { 'shfmt -w': ['shfmt'] },
  hkSteps: { shfmt: ['shfmt -d', 'shfmt -w'] },
};
