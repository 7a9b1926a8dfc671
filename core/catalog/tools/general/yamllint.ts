import { does, list, UNDER_REVIEWDOG } from '../rows.js';
import type { Tool } from '../types.js';

export const yamllint: Tool = {
  title: 'yamllint',
  rows: [
    does('lint', 'yamllint'),
    does('lint', 'ibiqlik/action-yamllint, karancode/yamllint-github-action, frenck/action-yamllint'),
    does('lint', 'reviewdog/action-yamllint', UNDER_REVIEWDOG),
  ],
  settings: {
    check: 'yamllint .',
    places: list('.yamllint, .yamllint.yml, .yamllint.yaml'),
    servesEditors: true,
  },
};
