import { formatter, list } from '../rows.js';
import type { Tool } from '../types.js';

export const swiftformat: Tool = {
  title: 'SwiftFormat',
  ecosystem: 'swift',
  rows: [...formatter('swiftformat', '--lint')],
  settings: {
    check: 'swiftformat --lint .',
    places: list('.swiftformat'),
    servesEditors: true,
  },
};
