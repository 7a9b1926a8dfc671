import { lookUpIn } from '../../catalog/interpreters/look-up.js';
import { DIRECTIVE_COMMENT, plainProgram } from '../../catalog/interpreters/programs.js';
import { SHELL_LIKE_EXTENSIONS } from '../../catalog/interpreters/shell-programs.js';
import type { Knowledge } from '../../catalog/knowledge.js';
import type { Task } from '../../catalog/runners/types.js';
import { baseName, directoryOf, extensionOf } from '../../paths.js';
import type { Files } from '../../syntax/files.js';

const SCRIPT_FOLDERS = new Set(['script', 'scripts']);
const ROOT_FOLDERS = new Set(['bin', 'tools', 'hack', 'ci', '.ci', 'dev', 'devtools']);
const SOURCE_FOLDER = /(?:^|\/)(?:\.[^/]+|src|lib|app|assets|static|public|resources|skills)(?:\/|$)/;

export const isScriptFolder = (directory: string): boolean => SCRIPT_FOLDERS.has(baseName(directory).toLowerCase());

/** The folder from which a person runs the file, when it lies where scripts are kept. */
function homeOf(path: string): string | undefined {
  const folder = directoryOf(path);
  const parent = directoryOf(folder);
  const isShellLike = ['', ...SHELL_LIKE_EXTENSIONS].includes(extensionOf(path));
  if (folder === '') return isShellLike ? '' : undefined;
  if (ROOT_FOLDERS.has(folder.toLowerCase())) return '';
  if (SOURCE_FOLDER.test(parent) || (!isShellLike && /(?:^|\/)tests?$/.test(parent))) return undefined;
  if (isScriptFolder(folder) || (baseName(folder) === 'bin' && isShellLike)) return parent;
  return isScriptFolder(parent) && isShellLike ? directoryOf(parent) : undefined;
}

/** The first comment of a script says what it is for. */
function descriptionOf(text: string): string | undefined {
  const comment = text
    .slice(0, 1000)
    .split('\n', 6)
    .find((line) => /^(?:#|\/\/) +[A-Za-z]/.test(line) && !DIRECTIVE_COMMENT.test(line));
  return comment?.replace(/^\W+/, '').trim();
}

export const launchersIn = ({ taskRunners }: Knowledge): ReadonlySet<string> =>
  new Set(taskRunners.flatMap(({ launchers = [] }) => launchers));

/** The scripts in `bin/`, `scripts/` and the like. */
export function scriptTasks(files: Files, knowledge: Knowledge): Task[] {
  const { hasScriptExtension } = lookUpIn(knowledge.interpreters);
  const launchers = launchersIn(knowledge);
  return files.own.flatMap((path) => {
    const name = baseName(path);
    const directory = hasScriptExtension(path) || !name.includes('.') ? homeOf(path) : undefined;
    if (directory === undefined || name.startsWith('_') || launchers.has(plainProgram(name))) return [];
    if (/\.(?:d|test|spec|config)\.\w+$/.test(name) || files.isSymlink(path)) return [];
    const text = files.peek(path);
    if (!text?.trim() || !(hasScriptExtension(path) || text.startsWith('#!'))) return [];
    const relative = directory ? path.slice(directory.length + 1) : path;
    return {
      runner: 'script',
      name: name.replace(/\.\w+$/, ''),
      command: relative.includes('/') ? relative : `./${relative}`,
      directory,
      location: { path, line: 1 },
      description: descriptionOf(text),
    };
  });
}
