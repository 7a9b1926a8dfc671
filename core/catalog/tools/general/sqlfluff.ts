import { does, linter } from '../rows.js';
import type { Tool } from '../types.js';

export const sqlfluff: Tool = {
  title: 'SQLFluff',
  rows: [linter('sqlfluff lint'), does('fix', 'sqlfluff fix, sqlfluff format')],
  hookIds: { 'sqlfluff lint': ['sqlfluff-lint'], 'sqlfluff fix': ['sqlfluff-fix'] },
};
