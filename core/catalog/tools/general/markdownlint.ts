import { does, linter, list, UNDER_REVIEWDOG } from '../rows.js';
import { variants } from '../settings.js';
import type { Tool } from '../types.js';

export const markdownlint: Tool = {
  title: 'markdownlint',
  rows: [
    linter('markdownlint, markdownlint-cli, markdownlint-cli2', '--fix, -f'),
    does('lint', 'davidanson/markdownlint-cli2-action, articulate/actions-markdownlint'),
    does('lint', 'reviewdog/action-markdownlint', UNDER_REVIEWDOG),
  ],
  settings: {
    check: 'markdownlint .',
    places: list(variants('.markdownlint', 'json, jsonc, yml, yaml')),
    servesEditors: true,
  },
  hookIds: { 'markdownlint --fix': ['markdownlint-fix'] },
  hkSteps: { markdown_lint: ['markdownlint', 'markdownlint --fix'] },
};
