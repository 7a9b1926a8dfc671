import { does, doesWith, formatter } from '../rows.js';
import type { Tool } from '../types.js';
import { selectionsOfUv } from './selections.js';

export const uv: Tool = {
  title: 'uv',
  ecosystem: 'python',
  selectors: [{ programs: ['uv'], picks: ['--package'], widens: ['--all-packages'] }],
  rows: [
    doesWith('--check, --locked', 'lint', 'uv lock'),
    does('install', 'uv sync, uv pip install, uv pip sync, uv venv'),
    does('build', 'uv build'),
    does('publish', 'uv publish'),
    ...formatter('uv format', '--check, --check-only, --diff'),
    does('dependency-audit', 'uv audit'),
  ],
  hookIds: { 'uv lock --check': ['uv-lock'] },
  selections: selectionsOfUv,
};
