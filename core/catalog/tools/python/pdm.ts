import { does, doesWith } from '../rows.js';
import type { Tool } from '../types.js';

export const pdm: Tool = {
  title: 'PDM',
  ecosystem: 'python',
  rows: [
    doesWith('--check, --locked', 'lint', 'pdm lock'),
    does('install', 'pdm install, pdm sync'),
    does('build', 'pdm build'),
    does('publish', 'pdm publish'),
  ],
  hookIds: { 'pdm lock --check': ['pdm-lock-check'] },
};
