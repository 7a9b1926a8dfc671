import { does, linter } from '../rows.js';
import type { Tool } from '../types.js';

export const ktlint: Tool = {
  title: 'ktlint',
  ecosystem: 'jvm',
  rows: [linter('ktlint', '-F, --format, --auto-correct'), does('lint', 'scacap/action-ktlint')],
  hookIds: { 'ktlint --format': ['pretty-format-kotlin'] },
};
