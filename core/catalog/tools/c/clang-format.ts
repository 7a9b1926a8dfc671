import { does, doesWith, formatter, list, printingFormatter, printsUnless } from '../rows.js';
import type { Tool } from '../types.js';

export const clangFormat: Tool = {
  title: 'clang-format',
  rows: [
    doesWith('--dry-run, -n', 'format-check', 'clang-format', printsUnless('--Werror, -Werror')),
    ...printingFormatter('clang-format', '-i', '--Werror, -Werror'),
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
