import { isCiPath } from '../../catalog/ci/questions.js';
import { ecosystemsOf } from '../../catalog/ecosystems/lookup.js';
import { SUPPORTING_EXTENSIONS } from '../../catalog/ecosystems/others.js';
import { DATA_FILE, INDEX_NAME, LOCKFILE, VIEW_FILE } from '../../catalog/ecosystems/source-shapes.js';
import type { Knowledge } from '../../catalog/knowledge.js';
import { isTestFolder, looksLikeTest } from '../../catalog/tests/places.js';
import { memoize } from '../../collections.js';
import { baseName, childPath, directoryOf, extensionOf } from '../../paths.js';
import type { Files } from '../../syntax/files.js';

const TEST_MODULE = /(?:^|_)tests?\.\w+$/;
const TEMPLATES = /^(?:[^/]+\/)*?templates\//;

const isCiFile = (path: string, { ciReaders }: Knowledge): boolean =>
  isCiPath(path, ciReaders) && (!path.includes('/') || /\.ya?ml$/.test(path));

/** Whether the file stands for its folder. */
export const isIndex = (path: string): boolean => INDEX_NAME.test(baseName(path));

/** The name that a file goes by: its own without the extension, or for an index its folder's. */
export function titleOf(path: string): string {
  const folder = isIndex(path) ? baseName(directoryOf(path).replace(/(?:^|\/)src$/, '')) : '';
  return folder || baseName(path).replace(/(?<=.)\.\w+$/, '');
}

/** A package of tools for testing has sources of its own, so only the folders below its `src` tell. */
const belowSourceRoot = (directory: string): string => `/${directory}/`.split('/src/').at(-1) ?? '';

export function createTestCheck(files: Files, knowledge: Knowledge): (path: string) => boolean {
  const ecosystems = ecosystemsOf(knowledge);
  const hasTestRole = memoize((directory: string) => ['tests', 'fixture'].includes(files.roleOf(`${directory}/-`)));
  const isNamedForTests = memoize((directory: string) => isTestFolder(belowSourceRoot(directory).replace(/^\//, '')));
  return (path) => {
    const directory = directoryOf(path);
    if (directory !== '' && hasTestRole(directory)) return true;
    const ending = ecosystems.ofFile(path)?.tests?.packageTestEnding;
    if (ending) return path.endsWith(ending);
    if (isCiFile(path, knowledge)) return false;
    if (isNamedForTests(directory) || TEST_MODULE.test(baseName(path))) return true;
    return !ecosystems.isProductProgram(path) && looksLikeTest(baseName(path));
  };
}

export function findSources(files: Files, knowledge: Knowledge, isTest: (path: string) => boolean): string[] {
  const ecosystems = ecosystemsOf(knowledge);
  const isSupporting = (path: string) =>
    (SUPPORTING_EXTENSIONS.has(extensionOf(path)) && !path.includes('.min.')) ||
    VIEW_FILE.test(path) ||
    isCiFile(path, knowledge);
  const isCode = (path: string) => !isTest(path) && (ecosystems.isProductProgram(path) || isSupporting(path));
  const isOwn = (path: string) => files.isOwn(path) && files.roleOf(path) !== 'docs';
  return files.all.filter((path) => (isOwn(path) || isPage(path, files)) && isCode(path) && !files.isSymlink(path));
}

/** A folder of templates holds an application's pages as often as it holds files to copy. */
function isPage(path: string, files: Files): boolean {
  const folder = TEMPLATES.exec(path)?.[0];
  if (folder === undefined || !VIEW_FILE.test(path)) return false;
  const beside = childPath(directoryOf(folder.slice(0, -1)), '-');
  return files.roleOf(beside) === 'project';
}

/** Whether it is a file of the project's own settings, messages or data. */
export const isDataFile = (path: string, files: Files): boolean =>
  DATA_FILE.test(path) && !LOCKFILE.test(path) && files.isFile(path) && files.roleOf(path) === 'project';
