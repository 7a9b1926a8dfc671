import { formatter } from '../rows.js';
import type { Tool } from '../types.js';

export const dartFormat: Tool = {
  title: 'dart format',
  rows: [...formatter('dart format, flutter format, dartfmt', '--set-exit-if-changed')],
  hookIds: { 'dart format': ['dart-format', 'flutter-format'] },
};
