import { does, doesWith, formatter, testRunner } from '../rows.js';
import type { ToolRow } from '../types.js';

export const ZIG: readonly ToolRow[] = [
  doesWith('--fuzz', 'test', 'zig build', { layer: 'fuzz' }),
  testRunner('zig build test, zig test', { filters: '--test-filter, -Dtest-filter' }),
  ...formatter('zig fmt'),
  does('lint', 'zig ast-check, zlint'),
  doesWith('--fetch', 'install', 'zig build'),
  does('run', 'zig build run, zig run'),
  does('build', 'zig build, zig build-exe, zig build-lib'),
];
