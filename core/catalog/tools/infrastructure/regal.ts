import { does, list } from '../rows.js';
import type { Tool } from '../types.js';

export const regal: Tool = {
  title: 'Regal',
  rows: [does('lint', 'regal lint'), does('fix', 'regal fix')],
  settings: { check: 'regal lint .', places: list('.regal/config.yaml, .regal.yaml'), servesEditors: true },
};
