import { does } from '../rows.js';
import type { Tool } from '../types.js';

export const safety: Tool = {
  title: 'Safety',
  rows: [does('dependency-audit', 'safety check, safety scan')],
  hookIds: { 'safety check': ['python-safety-dependencies-check'] },
};
