import { childPath } from '../../../paths.js';
import { testRunner } from '../rows.js';
import type { Tool } from '../types.js';

export const pytest: Tool = {
  title: 'pytest',
  ecosystem: 'python',
  namesChecksOf: 'tests',
  rows: [testRunner('pytest, ptw', { filters: '-k, --lf, --last-failed' })],
  aliases: ['py.test'],
  tests: {
    integrationMark: /\bpytestmark = pytest\.mark\.integration/,
    databasePlugins: ['pytest-postgresql'],
    provisioners: /pytest[-_](?:docker|postgresql|mysql|redis|databases)/i,
    isUsedBy: (directory, dependencies, files) =>
      dependencies.some((name) => name.startsWith('pytest')) ||
      files.toml(childPath(directory, 'pyproject.toml')).get('tool', 'pytest').exists ||
      ['pytest.ini', 'conftest.py', 'tests/conftest.py'].some((name) => files.isFile(childPath(directory, name))),
  },
  appears: { asBareCommand: true, asVariable: true },
};
