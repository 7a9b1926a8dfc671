import { flagValues, hasFlag } from '../arguments.js';
import type { Invocation, ToolVerdict } from '../types.js';

export const RUN_NOTHING = ['^$', '^$$', 'none', 'nope', 'xxx'];

const UPDATES = ['-update', '--update', '-test.update', '-golden', '-update-golden'];

export function judgeTests(call: Invocation): ToolVerdict {
  if (hasFlag(call, '-fuzz')) return { effects: ['test'], layer: 'fuzz' };
  const patterns = flagValues(call, '-run', '--run', '--focus');
  if (hasFlag(call, '-c') || patterns.some((pattern) => RUN_NOTHING.includes(pattern.toLowerCase()))) {
    return { effects: ['build'] };
  }
  const focused = patterns.some((pattern) => pattern !== '.');
  return { effects: hasFlag(call, ...UPDATES) ? ['test', 'snapshot-update'] : ['test'], focused };
}
