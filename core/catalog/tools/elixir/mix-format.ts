import { formatter, list } from '../rows.js';
import type { Tool } from '../types.js';

export const mixFormat: Tool = {
  title: 'mix format',
  rows: [...formatter('mix format', '--check-formatted, --check')],
  settings: {
    check: 'mix format --check-formatted',
    places: list('.formatter.exs'),
    servesEditors: true,
  },
  hookIds: { 'mix format': ['mix-format'] },
};
