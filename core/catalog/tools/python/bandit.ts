import { does, list } from '../rows.js';
import type { Tool } from '../types.js';

export const bandit: Tool = {
  title: 'Bandit',
  ecosystem: 'python',
  namesChecksOf: 'security',
  rows: [does('sast', 'bandit'), does('sast', 'pycqa/bandit-action', { advisory: true })],
  settings: {
    check: 'bandit -r .',
    places: list('.bandit, pyproject.toml:tool.bandit'),
  },
};
