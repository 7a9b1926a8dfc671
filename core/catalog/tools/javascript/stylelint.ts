import { does, linter, list, UNDER_REVIEWDOG } from '../rows.js';
import { rc } from '../settings.js';
import type { Tool } from '../types.js';

export const stylelint: Tool = {
  title: 'Stylelint',
  rows: [linter('stylelint'), does('lint', 'reviewdog/action-stylelint', UNDER_REVIEWDOG)],
  settings: {
    check: 'stylelint "**/*.css"',
    places: list(`${rc('stylelint')}, package.json:stylelint`),
    runBy: list('umi'),
  },
  appears: { inJunit: /^org\.stylelint\b/ },
};
