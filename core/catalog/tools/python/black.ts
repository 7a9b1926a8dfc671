import { does, formatter, front, list } from '../rows.js';
import type { Tool } from '../types.js';

export const black: Tool = {
  title: 'Black',
  ecosystem: 'python',
  rows: [
    ...formatter('black', '--check, --check-only, --diff'),
    front('psf/black', 'black', '--options', '--check'),
    does('format-check', 'rickstaa/action-black'),
  ],
  settings: {
    check: 'black --check .',
    places: list('pyproject.toml:tool.black'),
    servesEditors: true,
  },
  hkSteps: { black: ['black --check', 'black'] },
};
