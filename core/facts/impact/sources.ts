import { memoize } from '../../collections.js';
import { baseName, directoryOf, extensionOf } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { isProgramName } from '../projects/sources.js';
import { isTestFolder, looksLikeTest } from '../tests/inspect.js';
import { isCiFile } from './risks.js';

/** Code that is no program in one of the known ecosystems. */
const SUPPORTING_EXTENSIONS = new Set([
  ...['.sh', '.bash', '.ps1', '.sql', '.prisma', '.proto', '.graphql', '.rake'],
  ...['.css', '.scss', '.less', '.html', '.erb', '.haml', '.twig', '.cshtml', '.razor'],
]);
const TEST_MODULE = /(?:^|_)tests?\.\w+$/;
const RUST_TEST_MODULE = /^#\[cfg\(test\)\]\n(?:#\[.{1,200}\n){0,4}(?:pub(?:\(\w{1,9}\))? )?mod \w{1,80} \{$/gm;

const INDEX_NAME = /^(?:index|mod|lib|main|__init__)\./;

/** Whether the file stands for its folder. */
export const isIndex = (path: string): boolean => INDEX_NAME.test(baseName(path));

/** The name that a file goes by: its own without the extension, or for an index its folder's. */
export function titleOf(path: string): string {
  const folder = isIndex(path) ? baseName(directoryOf(path).replace(/(?:^|\/)src$/, '')) : '';
  return folder || baseName(path).replace(/(?<=.)\.\w+$/, '');
}

/** A package of tools for testing has sources of its own, so only the folders below its `src` tell. */
const belowSourceRoot = (directory: string): string => `/${directory}/`.split('/src/').at(-1) ?? '';

export function createTestCheck(files: Files): (path: string) => boolean {
  const hasTestRole = memoize((directory: string) => ['tests', 'fixture'].includes(files.roleOf(`${directory}/-`)));
  const isNamedForTests = memoize((directory: string) => isTestFolder(belowSourceRoot(directory).replace(/^\//, '')));
  return (path) => {
    const directory = directoryOf(path);
    if (directory !== '' && hasTestRole(directory)) return true;
    if (path.endsWith('.go')) return path.endsWith('_test.go');
    if (isCiFile(path)) return false;
    if (isNamedForTests(directory) || TEST_MODULE.test(baseName(path))) return true;
    return !isProgramName(path) && looksLikeTest(baseName(path));
  };
}

export function findSources(files: Files, isTest: (path: string) => boolean): string[] {
  const isSupporting = (path: string) =>
    (SUPPORTING_EXTENSIONS.has(extensionOf(path)) && !path.includes('.min.')) || isCiFile(path);
  const isCode = (path: string) => !isTest(path) && (isProgramName(path) || isSupporting(path));
  return files.own.filter((path) => isCode(path) && files.roleOf(path) !== 'docs' && !files.isSymlink(path));
}

/** Counting a file's own tests would reward deleting them. */
export function withoutInlineTests(path: string, text: string): string {
  if (!path.endsWith('.rs') || !text.includes('#[cfg(test)]')) return text;
  const kept: string[] = [];
  let from = 0;
  for (const { index } of text.matchAll(RUST_TEST_MODULE)) {
    if (index < from) continue;
    kept.push(text.slice(from, index));
    const close = text.indexOf('\n}\n', index);
    from = close === -1 ? text.length : close + '\n}\n'.length;
  }
  return `${[...kept, text.slice(from)].join('').trimEnd()}\n`;
}
