import { doesWith, printingFormatter, printsUnless } from '../rows.js';
import type { Tool } from '../types.js';

export const autopep8: Tool = {
  title: 'autopep8',
  rows: [
    doesWith('--diff, -d', 'format-check', 'autopep8', printsUnless('--exit-code')),
    ...printingFormatter('autopep8', '-i, --in-place', '--check, --exit-code'),
  ],
  hookIds: { 'autopep8 --in-place': ['autopep8'] },
};
