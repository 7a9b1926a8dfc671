import { formatter, linter } from '../rows.js';
import type { Tool } from '../types.js';

export const taplo: Tool = {
  title: 'Taplo',
  rows: [...formatter('taplo fmt, taplo format'), linter('taplo lint, taplo check')],
  hookIds: { 'taplo format': ['taplo-format'], 'taplo lint': ['taplo-lint'] },
};
