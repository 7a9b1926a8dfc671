import { printingFormatter } from '../rows.js';
import type { Tool } from '../types.js';

export const cmakeFormat: Tool = {
  title: 'cmake-format',
  rows: [...printingFormatter('cmake-format', '-i, --in-place, --replace', '--check')],
  hookIds: { 'cmake-format -i': ['cmake-format'] },
};
