import { does, list } from '../rows.js';
import type { Tool } from '../types.js';

export const swiftFormat: Tool = {
  title: 'swift-format',
  rows: [does('format-check', 'swift format lint, swift-format lint'), does('fix', 'swift format, swift-format')],
  settings: {
    check: 'swift format lint -r .',
    places: list('.swift-format'),
    servesEditors: true,
  },
  hookIds: { 'swift-format --in-place': ['swift-format'] },
};
