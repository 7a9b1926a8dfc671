import { does, list } from '../rows.js';
import type { Tool } from '../types.js';

export const credo: Tool = {
  title: 'Credo',
  rows: [does('lint', 'mix credo')],
  settings: {
    check: 'mix credo',
    places: list('.credo.exs'),
    runBy: list('check'),
  },
};
