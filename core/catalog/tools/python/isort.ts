import { does, formatter, list } from '../rows.js';
import type { Tool } from '../types.js';

export const isort: Tool = {
  title: 'isort',
  ecosystem: 'python',
  rows: [...formatter('isort', '--check, --check-only, --diff'), does('format-check', 'isort/isort-action')],
  settings: {
    check: 'isort --check .',
    places: list('.isort.cfg, pyproject.toml:tool.isort, setup.cfg:isort'),
    servesEditors: true,
  },
  hkSteps: { isort: ['isort --check', 'isort'] },
};
