import { formatter } from '../rows.js';
import type { Tool } from '../types.js';

export const zigFmt: Tool = {
  title: 'zig fmt',
  rows: [...formatter('zig fmt')],
  hookIds: { 'zig fmt': ['zig-fmt'] },
};
