import { does, list, UNDER_REVIEWDOG } from '../rows.js';
import type { Tool } from '../types.js';

export const hadolint: Tool = {
  title: 'hadolint',
  rows: [
    does('lint', 'hadolint'),
    does('lint', 'hadolint/hadolint-action'),
    does('lint', 'reviewdog/action-hadolint', UNDER_REVIEWDOG),
    does('lint', 'docker/hadolint'),
  ],
  settings: {
    check: 'hadolint Dockerfile',
    places: list('.hadolint.yml, .hadolint.yaml'),
    servesEditors: true,
  },
};
