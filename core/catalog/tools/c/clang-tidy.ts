import { linter, list } from '../rows.js';
import type { Tool } from '../types.js';

export const clangTidy: Tool = {
  title: 'clang-tidy',
  ecosystem: 'c',
  rows: [linter('clang-tidy, run-clang-tidy, run-clang-tidy.py', '--fix, -fix, --fix-errors')],
  settings: {
    check: 'run-clang-tidy',
    places: list('.clang-tidy'),
    servesEditors: true,
  },
};
