import { formatter, list } from '../rows.js';
import type { Tool } from '../types.js';

export const pint: Tool = {
  title: 'Pint',
  ecosystem: 'php',
  rows: [...formatter('pint', '--test, --dry-run, --check')],
  settings: {
    check: 'vendor/bin/pint --test',
    places: list('pint.json'),
    servesEditors: true,
  },
};
