import { baseName, directoryOf, extensionOf } from '../paths.js';
import type { Git } from './git.js';

const SOURCE_EXTENSIONS = [
  ...['.c', '.cc', '.cpp', '.h', '.hpp', '.cs', '.dart', '.ex', '.go', '.java', '.kt', '.php', '.py', '.rb', '.rs'],
  ...['.swift', '.zig', '.js', '.jsx', '.mjs', '.cjs', '.ts', '.tsx', '.vue', '.svelte', '.css', '.scss'],
];

/** Program files that a tool loads by convention, or that decide what a check finds. */
const TOOLING_FOLDER = /(?:^|\/)(?:\.[^/]+|bin|scripts?|tools?|tasks|hooks|hack|ci|config|xtask|buildSrc)(?:\/|$)/i;
const TOOLING_NAME = /^\.|test|spec|config|^(?:setup|noxfile|tasks|magefile|build|manage|package)\./i;
const MOST_NAMES = 100;

export function isProductSource(path: string): boolean {
  const isTooling = TOOLING_FOLDER.test(directoryOf(path)) || TOOLING_NAME.test(baseName(path));
  return SOURCE_EXTENSIONS.includes(extensionOf(path)) && !isTooling;
}

export function isTestSource(path: string): boolean {
  const isTooling = TOOLING_FOLDER.test(directoryOf(path)) || /^\.|^conf|config/i.test(baseName(path));
  return SOURCE_EXTENSIONS.includes(extensionOf(path)) && /test|spec/i.test(baseName(path)) && !isTooling;
}

/**
 * Whether all that is staged are edits inside the product's source files: nothing is added, moved or deleted, and no
 * task, workflow, hook or setting names one of the files, so none of them is run as a script.
 */
export function stagesOnlySourceEdits(git: Git): boolean {
  const fields = git.fields(['diff-index', '--cached', '--name-status', '--no-renames', '-z', 'HEAD', '--']);
  if (!fields) return false;
  const paths = fields.filter((_, index) => index % 2 === 1);
  const isEdit = (path: string, index: number) => fields[index * 2] === 'M' && isProductSource(path);
  return paths.length === 0 || (paths.every(isEdit) && !isNamedByTooling(git, paths));
}

/** Whether a task, workflow, hook or setting in the index may name one of the files. */
export function isNamedByTooling(git: Git, paths: readonly string[]): boolean {
  if (paths.length > MOST_NAMES) return true;
  const names = paths.flatMap((path) => ['-e', baseName(path)]);
  const elsewhere = [...SOURCE_EXTENSIONS, '.md', '.lock', '.snap', '.svg', '.png'].map(
    (extension) => `:!*${extension}`,
  );
  // Git exits 1 when nothing matches.
  return git.exitCode(['grep', '--cached', '--quiet', '--no-textconv', '-I', '-F', ...names, '--', ...elsewhere]) !== 1;
}
