import { does, doesWith, linter } from '../rows.js';
import type { Tool } from '../types.js';

export const poetry: Tool = {
  title: 'Poetry',
  ecosystem: 'python',
  rows: [
    doesWith('--check, --locked', 'lint', 'poetry lock'),
    does('install', 'poetry install, poetry sync'),
    does('build', 'poetry build'),
    does('publish', 'poetry publish'),
    linter('poetry check', '--fix, --reformat'),
  ],
  hookIds: { 'poetry check': ['poetry-check'], 'poetry check --lock': ['poetry-lock'] },
};
