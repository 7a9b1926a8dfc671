import { printingFormatter } from '../rows.js';
import type { Tool } from '../types.js';

export const yapf: Tool = {
  title: 'YAPF',
  rows: [...printingFormatter('yapf', '-i, --in-place', '--diff, -d, --check, --exit-code')],
  hookIds: { 'yapf --in-place': ['yapf'] },
};
