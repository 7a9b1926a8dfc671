import { does, linter } from '../rows.js';
import type { Tool } from '../types.js';

export const typos: Tool = {
  title: 'typos',
  rows: [linter('typos', '-w, --write-changes'), does('lint', 'crate-ci/typos')],
  hookIds: { 'typos --write-changes': ['typos'] },
};
