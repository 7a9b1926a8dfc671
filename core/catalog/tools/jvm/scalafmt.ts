import { formatter, list } from '../rows.js';
import type { Tool } from '../types.js';

export const scalafmt: Tool = {
  title: 'scalafmt',
  rows: [...formatter('scalafmt', '--set-exit-if-changed, --dry-run, -n, --check, --test')],
  settings: {
    check: 'scalafmt --check',
    places: list('.scalafmt.conf'),
    servesEditors: true,
  },
};
