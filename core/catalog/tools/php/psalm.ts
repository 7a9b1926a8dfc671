import { does, doesWith, list } from '../rows.js';
import type { Tool } from '../types.js';

export const psalm: Tool = {
  title: 'Psalm',
  ecosystem: 'php',
  rows: [
    doesWith('--generate-baseline, --set-baseline', [], 'psalm'),
    doesWith('--taint-analysis', 'sast', 'psalm'),
    does('type-check', 'psalm'),
  ],
  settings: {
    check: 'vendor/bin/psalm',
    places: list('psalm.xml, psalm.xml.dist'),
  },
  appears: { inBaselineNames: true },
};
