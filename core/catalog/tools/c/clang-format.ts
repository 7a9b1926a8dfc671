import { does, formatter, list, printingFormatter } from '../rows.js';
import type { Tool } from '../types.js';

export const clangFormat: Tool = {
  title: 'clang-format',
  rows: [
    ...printingFormatter('clang-format', '-i', '--dry-run, -n, --Werror, -Werror'),
    ...formatter('git-clang-format, git clang-format', '--diff, --dry-run'),
    does('format-check', 'jidicula/clang-format-action, doozyx/clang-format-lint-action'),
  ],
  settings: {
    check: 'clang-format --dry-run --Werror',
    places: list('.clang-format, _clang-format'),
    servesEditors: true,
  },
  hookIds: { 'clang-format -i': ['clang-format'] },
};
