import { childPath, joinPath } from '../../../paths.js';
import type { Files } from '../../../syntax/files.js';
import { readIni } from '../../../syntax/tox-config.js';
import { wordsOf } from '../../../text.js';
import { freeOperandsOf, hasFlag, operandsOf } from '../arguments.js';
import { testRunner } from '../rows.js';
import type { Invocation, Tool } from '../types.js';
import { selectionsOfPytest } from './selections.js';

/** In the order in which it looks, each with its section. A file of its own counts even without that. */
const SETTINGS = [
  ['pytest.toml', 'pytest'],
  ['.pytest.toml', 'pytest'],
  ['pytest.ini', 'pytest'],
  ['.pytest.ini', 'pytest'],
  ['pyproject.toml', 'tool.pytest.ini_options'],
  ['pyproject.toml', 'tool.pytest'],
  ['tox.ini', 'pytest'],
  ['setup.cfg', 'tool:pytest'],
] as const;

/** Undefined when the file has no such section. */
function testPathsIn(path: string, section: string, files: Files): string[] | undefined {
  if (path.endsWith('.toml')) {
    const table = files.toml(path).get(...section.split('.'));
    return table.exists ? table.get('testpaths').strings() : undefined;
  }
  const settings = readIni(files.text(path) ?? '', path).get(section)?.settings;
  return settings && (settings.get('testpaths') ?? []).map(({ text }) => text);
}

/** `testpaths` holds for a call that stands beside the settings, and names no place or settings of its own. */
function defaultTargets(call: Invocation, files: Files): string[] | undefined {
  const namesPlace = freeOperandsOf(call).length > 0 || operandsOf(call).some((word) => word.includes('$'));
  if (namesPlace || hasFlag(call, '-c', '--config-file', '--rootdir', '-o', '--override-ini', '--pyargs'))
    return undefined;
  for (const [name, section] of SETTINGS) {
    const path = childPath(call.directory, name);
    const listed = files.isFile(path) ? testPathsIn(path, section, files) : undefined;
    if (listed) return listed.flatMap(wordsOf).flatMap((word) => joinPath(call.directory, word) ?? []);
    if (name.includes('pytest') && files.isFile(path)) break;
  }
  return undefined;
}

export const pytest: Tool = {
  title: 'pytest',
  ecosystem: 'python',
  namesChecksOf: 'tests',
  rows: [testRunner('pytest, ptw', { filters: '-k, --lf, --last-failed' })],
  aliases: ['py.test'],
  defaultTargets,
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
  selections: selectionsOfPytest,
};
