import { linter } from '../rows.js';
import type { Tool } from '../types.js';

export const djlint: Tool = {
  title: 'djLint',
  rows: [linter('djlint', '--fix, --reformat')],
  hookIds: { 'djlint --reformat': ['djlint-reformat', 'djlint-reformat-django', 'djlint-reformat-jinja'] },
};
