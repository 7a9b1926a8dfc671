import { directoryOf, joinPath } from '../../../paths.js';
import type { Files } from '../../../syntax/files.js';
import { countOf } from '../../../text.js';
import { flagValues } from '../arguments.js';
import { anyFileHolds, type Selection } from '../selections.js';
import type { Invocation } from '../types.js';
import { RUN_NOTHING } from './shared.js';

const TEST_FUNCTION = /^func ((?:Test|Example|Fuzz)\w*)\(/gm;
/** One alternative of a pattern that is no more than a name. */
const PLAIN_PATTERN = /^(\^?)(\w+)(\$?)(?:\.\*)?$/;

/** Undefined when a package is not a folder of this repository. */
function testFilesOf({ argv, directory }: Invocation, files: Files): string[] | undefined {
  if (argv.includes('-C') || argv.some((word) => /^[\w-]+\.[a-z]+\/|^[<$]/.test(word))) return undefined;
  const packages = argv.filter((word) => /^\.\.?(?:\/|$)/.test(word));
  const found: string[] = [];
  for (const written of packages.length > 0 ? packages : ['.']) {
    const folder = joinPath(directory, written.replace(/\/?\.\.\.$/, ''));
    if (folder === undefined || !files.isDirectory(folder)) return undefined;
    const tests = files.under(folder).filter((path) => path.endsWith('_test.go'));
    found.push(...tests.filter((path) => written.endsWith('...') || directoryOf(path) === folder));
  }
  return found;
}

/** `-run` matches its first part anywhere in the name of a test function. */
export function selectionsOfGo(call: Invocation, files: Files): Selection[] {
  const name = call.argv[1] === 'test' ? flagValues(call, '-run', '--run').at(-1) : undefined;
  if (name === undefined || RUN_NOTHING.includes(name.toLowerCase())) return [];
  const alternatives = (name.split('/')[0] ?? '').split('|').map((part) => PLAIN_PATTERN.exec(part));
  const paths = testFilesOf(call, files);
  if (!paths || alternatives.includes(null)) return [];
  const pattern = new RegExp(alternatives.map((parts) => parts?.slice(1).join('')).join('|'));
  const holds = (text: string) => [...text.matchAll(TEST_FUNCTION)].some(([, test = '']) => pattern.test(test));
  const selectsAny = anyFileHolds(files, paths, holds);
  const searched = `the ${countOf(paths.length, 'test file')} of these packages`;
  return selectsAny === undefined ? [] : [{ kind: 'test', name, selectsAny, searched }];
}
