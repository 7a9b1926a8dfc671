import { testRunner } from '../rows.js';
import type { Tool } from '../types.js';

export const pytest: Tool = {
  title: 'pytest',
  ecosystem: 'python',
  namesChecksOf: 'tests',
  rows: [testRunner('pytest, ptw', { filters: '-k, --lf, --last-failed' })],
  aliases: ['py.test'],
  tests: { integrationMark: /\bpytestmark = pytest\.mark\.integration/, databasePlugins: ['pytest-postgresql'] },
};
