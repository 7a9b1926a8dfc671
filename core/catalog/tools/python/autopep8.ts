import { printingFormatter } from '../rows.js';
import type { Tool } from '../types.js';

export const autopep8: Tool = {
  title: 'autopep8',
  rows: [...printingFormatter('autopep8', '-i, --in-place', '--diff, -d, --check, --exit-code')],
  hookIds: { 'autopep8 --in-place': ['autopep8'] },
};
