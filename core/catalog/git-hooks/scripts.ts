// Hooks that are committed as script files.

import { once, unique } from '../../collections.js';
import { baseName, childPath, directoryOf } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { quoteWords } from '../../syntax/shell/source.js';
import { AGENTS } from '../agents/table.js';
import { GIT_EVENTS } from './events.js';
import type { GitHook } from './types.js';

const SCRIPT_NAMES = GIT_EVENTS.flatMap((event) => ['', '.sh', '.py', '.hook'].map((ending) => event + ending));
/** Folders that are for nothing else, so that their scripts need no installer in sight. */
const HOOK_FOLDER = /(?:^|\/)(?:\.?git[-_]?hooks|\.hooks|\.cargo-husky\/hooks|\.vite-hooks)$/;
const INSTALLER_FOLDERS = ['', 'bin', 'script', 'scripts', 'tools', 'hack', 'docs', '.github', '.devcontainer'];
const INSTALLER_NAMES = [
  /hook|setup|install|bootstrap/i,
  /contributing|readme|develop|agents/i,
  // An agent's own guide is named like its folder.
  new RegExp(AGENTS.flatMap(({ ownFolders = [] }) => ownFolders.map((folder) => folder.slice(1))).join('|'), 'i'),
  /makefile|justfile|taskfile|mise|package\.json|composer\.json|gradle|pom\.xml/i,
];
const INSTALLS_HOOKS = /hookspath|\.git\/hooks|git-path hooks|git[_-](?:common[_-])?dir.{0,10}\/hooks/i;

/** `cat > .git/hooks/pre-commit << 'EOF'`, with its two halves in either order. */
const WRITES_HOOK = /^\s*cat (?=.*> ?\S*hooks\S*\/([a-z-]+)\b).*<<-? ?['"]?(\w+)/i;

/** Each set-up script or guide that puts hooks in place. */
function installersIn(files: Files, folders: readonly string[]): { path: string; text: string }[] {
  const paths = unique(folders).flatMap((folder) => files.children(folder).map((name) => childPath(folder, name)));
  return paths
    .filter((path) => INSTALLER_NAMES.some((name) => name.test(baseName(path))) && files.isFile(path))
    .map((path) => ({ path, text: files.peek(path) ?? '' }))
    .filter(({ text }) => INSTALLS_HOOKS.test(text));
}

export function scriptHooks(files: Files): GitHook[] {
  const candidates = files.named(...SCRIPT_NAMES).filter((path) => files.roleOf(path) === 'project');
  const installers = once(() => installersIn(files, [...INSTALLER_FOLDERS, ...candidates.map(directoryOf)]));

  function isInstalled(path: string, text: string): boolean {
    const folder = directoryOf(path);
    if (HOOK_FOLDER.test(folder) || INSTALLS_HOOKS.test(text)) return true;
    const names = baseName(folder).endsWith('hooks') ? [baseName(path), folder] : [baseName(path)];
    return installers().some((installer) => names.some((name) => installer.text.includes(name)));
  }

  return candidates.flatMap((path): GitHook[] => {
    const text = files.text(path);
    if (text === undefined) return [];
    const event = baseName(path)
      .toLowerCase()
      .replace(/\.\w+$/, '');
    const location = { path, line: 1 };
    // Husky hands its files to `sh -e`, whatever their first line says.
    if (baseName(directoryOf(path)) === '.husky') {
      return [{ event, manager: 'husky', location, step: { text, location, directory: '' } }];
    }
    if (!isInstalled(path, text)) return [];
    return [{ event, manager: 'script', location, step: { text: quoteWords([`./${path}`]), location, directory: '' } }];
  });
}

/** Hooks whose text stands in the script that installs them. */
export function writtenHooks(files: Files): GitHook[] {
  const scripts = installersIn(files, INSTALLER_FOLDERS).filter(({ text }) => text.startsWith('#!'));
  return scripts.flatMap(({ path, text: whole }) => {
    const lines = whole.split('\n');
    return lines.flatMap((line, index): GitHook[] => {
      const [, event = '', terminator] = WRITES_HOOK.exec(line.slice(0, 300)) ?? [];
      if (!GIT_EVENTS.includes(event)) return [];
      const end = lines.findIndex((other, at) => at > index && other.trim() === terminator);
      if (end === -1) return [];
      const text = lines.slice(index + 1, end).join('\n');
      const location = { path, line: index + 2 };
      return [{ event, manager: 'script', location, step: { text, location, directory: '', errexit: false } }];
    });
  });
}
