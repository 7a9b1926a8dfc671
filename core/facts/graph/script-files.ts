import type { Task } from '../../catalog/runners/types.js';
import { baseName, directoryOf, extensionOf } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { wordsOf } from '../../text.js';

export type Language = 'shell' | 'python' | 'javascript' | 'ruby' | 'windows' | 'other';

const tableOf = (rows: Partial<Record<Language, string>>) =>
  new Map(
    Object.entries(rows).flatMap(([language, names]) => wordsOf(names).map((name) => [name, language as Language])),
  );

const BY_EXTENSION = tableOf({
  shell: '.sh .bash .zsh .ksh .command',
  python: '.py',
  javascript: '.js .mjs .cjs .ts .mts .cts',
  ruby: '.rb',
  windows: '.ps1 .bat .cmd',
  other: '.pl .php .exs .lua .fish .nu .tcl .jl',
});

export const INTERPRETERS = tableOf({
  shell: 'sh bash zsh dash ksh ash',
  python: 'python pypy py',
  javascript: 'node tsx ts-node bun deno zx jiti esno vite-node babel-node',
  ruby: 'ruby',
  windows: 'pwsh powershell cmd',
  other: 'perl php elixir lua fish nu tclsh julia',
});

/** `python3.12`, `node.exe` and `gradlew.bat` go by their plain names. */
export const plainProgram = (name: string): string =>
  name.replace(/\.(?:exe|cmd|bat|phar)$/, '').replace(/^(python|pypy|pip|tclsh)[\d.]+$/, '$1');

export const hasScriptExtension = (path: string): boolean => BY_EXTENSION.has(extensionOf(path));

export const shebangOf = (text: string): string[] =>
  text.startsWith('#!') ? wordsOf(text.slice(2, 200).split('\n', 1)[0] ?? '') : [];

export function languageOf(path: string, text: string): Language {
  const shebang = shebangOf(text);
  const named = shebang.map((word) => INTERPRETERS.get(plainProgram(baseName(word)))).find(Boolean);
  return named ?? BY_EXTENSION.get(extensionOf(path)) ?? (shebang.length > 0 || extensionOf(path) ? 'other' : 'shell');
}

const SCRIPT_FOLDERS = new Set(['script', 'scripts']);
const ROOT_FOLDERS = new Set(['bin', 'tools', 'hack', 'ci', '.ci', 'dev', 'devtools']);
const SOURCE_FOLDER = /(?:^|\/)(?:\.[^/]+|src|lib|app|assets|static|public|resources|skills)(?:\/|$)/;

export const isScriptFolder = (directory: string): boolean => SCRIPT_FOLDERS.has(baseName(directory).toLowerCase());

/** The folder from which a person runs the file, when it lies where scripts are kept. */
function homeOf(path: string): string | undefined {
  const folder = directoryOf(path);
  const parent = directoryOf(folder);
  const isShellLike = ['', '.sh', '.ps1'].includes(extensionOf(path));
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
    .find((line) => /^(?:#|\/\/) +[A-Za-z]/.test(line) && !/shellcheck|copyright|licen[sc]e|spdx|frozen_/i.test(line));
  return comment?.replace(/^\W+/, '').trim();
}

const BUILD_WRAPPERS = new Set(['gradlew', 'mvnw']);

/** The scripts in `bin/`, `scripts/` and the like. */
export function scriptTasks(files: Files): Task[] {
  return files.own.flatMap((path) => {
    const name = baseName(path);
    const directory = hasScriptExtension(path) || !name.includes('.') ? homeOf(path) : undefined;
    if (directory === undefined || name.startsWith('_') || BUILD_WRAPPERS.has(plainProgram(name))) return [];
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
