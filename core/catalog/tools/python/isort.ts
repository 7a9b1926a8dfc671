import { does, doesWith, formatter, list, printsUnless } from '../rows.js';
import type { Tool } from '../types.js';

export const isort: Tool = {
  title: 'isort',
  ecosystem: 'python',
  rows: [
    doesWith('--diff', 'format-check', 'isort', printsUnless('--check, --check-only, -c')),
    ...formatter('isort', '--check, --check-only'),
    does('format-check', 'isort/isort-action'),
  ],
  settings: {
    check: 'isort --check .',
    places: list('.isort.cfg, pyproject.toml:tool.isort, setup.cfg:isort'),
    servesEditors: true,
  },
  hkSteps: { isort: ['isort --check', 'isort'] },
};
