import { does, list } from '../rows.js';
import type { Tool } from '../types.js';

export const ty: Tool = {
  title: 'ty',
  ecosystem: 'python',
  rows: [does('type-check', 'ty check')],
  settings: {
    check: 'ty check',
    places: list('ty.toml, pyproject.toml:tool.ty'),
    servesEditors: true,
  },
  hookIds: { 'ty check': ['ty'] },
};
