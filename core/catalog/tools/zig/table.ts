import { does, doesWith, testRunner } from '../rows.js';
import type { ToolEntry } from '../types.js';
import { zigFmt } from './zig-fmt.js';

export const ZIG: readonly ToolEntry[] = [
  zigFmt,

  doesWith('--fuzz', 'test', 'zig build', { layer: 'fuzz' }),
  testRunner('zig build test, zig test', { filters: '--test-filter, -Dtest-filter' }),
  does('lint', 'zig ast-check, zlint'),
  doesWith('--fetch', 'install', 'zig build'),
  does('run', 'zig build run, zig run'),
  does('build', 'zig build, zig build-exe, zig build-lib'),
];
