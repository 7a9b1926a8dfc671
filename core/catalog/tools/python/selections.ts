import { childPath, joinPath } from '../../../paths.js';
import type { Files } from '../../../syntax/files.js';
import { flagValues } from '../arguments.js';
import { anyFileHolds, isLiteral, type Selection } from '../selections.js';
import type { Invocation } from '../types.js';

const TEST_CODE = /(?:^|\/)(?:tests?|testing)\/.*\.py$|test[^/]*\.py$/;
const NODE_ID = /^([\w./-]+\.py)::(?:\w+::)*(\w+)(?:\[.*)?$/;
const OWN_PROJECT = /^\.\/?\[([\w, .-]+)\]$/;

/** The names that an expression needs, of which each must match. One with `or`, or with brackets, needs none. */
function requiredNames(expression: string): string[] {
  if (/\bor\b|[()]/.test(expression)) return [];
  return expression.split(' and ').filter((term) => /^\w+$/.test(term));
}

export function selectionsOfPytest(call: Invocation, files: Files): Selection[] {
  const select = (kind: Selection['kind'], name: string, paths: string[], holds: (text: string) => boolean) => {
    const selectsAny = anyFileHolds(files, paths, holds);
    const searched = paths.length === 1 ? `${paths[0]}` : `${paths.length} files of tests`;
    return selectsAny === undefined ? [] : [{ kind, name, selectsAny, searched }];
  };
  const testCode = () => files.all.filter((path) => TEST_CODE.test(path));

  // A keyword also matches the names of files and folders, and the ids of parameters.
  const keywords = flagValues(call, '-k').flatMap(requiredNames);
  const byKeyword = keywords.flatMap((name) => {
    const holds = (text: string) => text.toLowerCase().includes(name.toLowerCase());
    return testCode().some(holds) ? [] : select('test', name, testCode(), holds);
  });
  // A hook may add a marker from a string, and a plugin brings the markers that are named after it.
  const markers = flagValues(call, '-m').flatMap(requiredNames);
  const byMarker = markers.flatMap((name) => {
    const isUsed = (text: string) =>
      text.includes(`mark.${name}`) || (text.includes('add_marker') && text.includes(name));
    const mayBeAdded = anyFileHolds(files, files.named('conftest.py'), (text) => text.includes('add_marker'));
    return mayBeAdded || name === 'asyncio' ? [] : select('marker', name, testCode(), isUsed);
  });
  const byId = call.argv.flatMap((word) => {
    const [, file = '', name = ''] = NODE_ID.exec(word) ?? [];
    const path = file === '' ? undefined : joinPath(call.directory, file);
    if (path === undefined || !files.isFile(path)) return [];
    // A class may inherit the test from another file.
    const mayHold = (text: string) =>
      text.includes(name) || (word.split('::').length > 2 && /^class \w+\(/m.test(text));
    return select('test', name, [path], mayHold);
  });
  return [...byKeyword, ...byMarker, ...byId];
}

const normalize = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, '-');

/** Looks up extras or dependency groups in the `pyproject.toml` of a folder that holds one project. */
function declared(kind: 'extra' | 'group', names: readonly string[], directory: string, files: Files): Selection[] {
  const path = childPath(directory, 'pyproject.toml');
  const manifest = names.length > 0 ? files.toml(path) : undefined;
  if (!manifest?.get('project').exists || manifest.get('tool', 'uv', 'workspace').exists) return [];
  if (manifest.get('project', 'dynamic').strings().includes('optional-dependencies')) return [];
  const tables =
    kind === 'extra'
      ? [manifest.get('project', 'optional-dependencies'), manifest.get('tool', 'poetry', 'extras')]
      : [manifest.get('dependency-groups')];
  const known = tables.flatMap((table) => table.keys()).map(normalize);
  if (kind === 'group' && manifest.get('tool', 'uv', 'dev-dependencies').exists) known.push('dev');
  const location = tables.find((table) => table.exists)?.location ?? { path, line: 1 };
  return names
    .filter(isLiteral)
    .map((name) => ({ kind, name, selectsAny: known.includes(normalize(name)), searched: path, location }));
}

/** As in `pip install -e ".[dev]"`. */
export function selectionsOfPip({ argv, directory }: Invocation, files: Files): Selection[] {
  const names = argv.includes('install') ? argv.flatMap((word) => OWN_PROJECT.exec(word)?.[1]?.split(/, */) ?? []) : [];
  return declared('extra', names, directory, files);
}

export function selectionsOfUv(call: Invocation, files: Files): Selection[] {
  const { argv, directory } = call;
  if (argv[1] === 'pip') return selectionsOfPip(call, files);
  const isElsewhere = flagValues(call, '--package', '--project', '--directory').length > 0;
  if (isElsewhere || (argv[1] !== 'sync' && argv[1] !== 'run')) return [];
  // What follows the program that `uv run` starts is that program's.
  const end = argv.findIndex((word, index) => index > 1 && !word.startsWith('-') && !argv[index - 1]?.startsWith('-'));
  const own = { argv: end === -1 ? argv : argv.slice(0, end) };
  return [
    ...declared('extra', flagValues(own, '--extra'), directory, files),
    ...declared('group', flagValues(own, '--group', '--only-group'), directory, files),
  ];
}
