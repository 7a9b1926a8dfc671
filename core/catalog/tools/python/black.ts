import { does, doesWith, formatter, front, list, printsUnless } from '../rows.js';
import type { Tool } from '../types.js';

export const black: Tool = {
  title: 'Black',
  ecosystem: 'python',
  rows: [
    doesWith('--diff', 'format-check', 'black', printsUnless('--check, --check-only, -c')),
    ...formatter('black', '--check, --check-only'),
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
