import { does, list } from '../rows.js';
import type { Tool } from '../types.js';

export const dprint: Tool = {
  title: 'dprint',
  rows: [does('fix', 'dprint fmt'), does('format-check', 'dprint check'), does('format-check', 'dprint/check')],
  settings: {
    check: 'dprint check',
    places: list('dprint.json, .dprint.json, dprint.jsonc'),
    servesEditors: true,
  },
  hookIds: { 'dprint fmt': ['dprint'] },
};
