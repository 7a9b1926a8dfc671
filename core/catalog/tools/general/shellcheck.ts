import { does, list, UNDER_REVIEWDOG } from '../rows.js';
import type { Tool } from '../types.js';

export const shellcheck: Tool = {
  title: 'ShellCheck',
  namesChecksOf: 'rule',
  rows: [
    does('lint', 'shellcheck'),
    does('lint', 'ludeeus/action-shellcheck'),
    does('lint', 'reviewdog/action-shellcheck', UNDER_REVIEWDOG),
    does('lint', 'shellcheck/check'),
  ],
  settings: {
    check: 'shellcheck',
    places: list('.shellcheckrc'),
    servesEditors: true,
  },
};
