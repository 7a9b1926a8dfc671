import { linter, list } from '../rows.js';
import type { Tool } from '../types.js';

export const detekt: Tool = {
  title: 'detekt',
  ecosystem: 'jvm',
  rows: [linter('detekt', '-F, --format, --auto-correct')],
  settings: {
    check: 'detekt',
    places: list('detekt.yml, detekt-config.yml'),
    servesEditors: true,
  },
  appears: { inBaselineNames: true },
};
