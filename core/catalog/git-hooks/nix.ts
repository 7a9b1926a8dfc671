// Hooks that git-hooks.nix or devenv installs. Nix is not evaluated: one setting a line is read.
import { groupBy } from '../../collections.js';
import type { Location } from '../../model/evidence.js';
import { childPath } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { commandOfHook, MESSAGE_HOOKS } from '../tools/hook-ids.js';
import { GIT_EVENTS } from './events.js';
import type { GitHook } from './types.js';

interface Setting {
  hook: string;
  name: string;
  value: string;
  location: Location;
}

const FOLDERS = ['', 'nix', '.nix', 'nix/modules'];
const INSTALLER = /git-hooks|pre-commit/;
const LONGEST_LINE = 500;
const LONGEST_LIST = 8;
const ASSIGNMENT = /^([\w.-]+) ?= ?(.*)$/;
const INTERPOLATION = /\$\{([^${}]*)\}/g;
const PACKAGE_PROGRAM = /\$\{[^${}]*\}\/bin\//g;
const STRING = /"[^"]*"/g;

/** `${pkgs.acme}/bin/acme` and `${lib.getExe pkgs.acme}` both stand for `acme`. */
function withPlainPrograms(line: string): string {
  const lastName = (expression: string) => expression.match(/[\w-]+/g)?.at(-1) ?? '';
  return line.replace(PACKAGE_PROGRAM, '').replace(INTERPOLATION, (_, expression: string) => lastName(expression));
}

function settingsIn(path: string, text: string): Setting[] {
  const lines = text.split('\n').map((line) => withPlainPrograms(line.trim().slice(0, LONGEST_LINE)));
  const open: string[] = [];
  return lines.flatMap((line, index) => {
    const [, key = '', value = ''] = ASSIGNMENT.exec(line) ?? [];
    const [parent, hook = '', name = ''] = [...open.slice(-2), key].join('.').split('.').slice(-3);
    const [code = ''] = line.replace(STRING, '').split('#', 1);
    for (const [brace] of code.matchAll(/[{}]/g)) {
      if (brace === '{') open.push(key);
      else open.pop();
    }
    if (parent !== 'hooks') return [];
    const [whole = ''] =
      value === '['
        ? lines
            .slice(index + 1, index + LONGEST_LIST)
            .join(' ')
            .split(']', 1)
        : [value];
    return [{ hook, name, value: whole, location: { path, line: index + 1 } }];
  });
}

function hooksOf(id: string, settings: readonly Setting[]): GitHook[] {
  const setting = (name: string) => settings.find((other) => other.name === name);
  const enabled = setting('enable');
  if (!enabled?.value.startsWith('true')) return [];
  const entry = setting('entry');
  const { location } = entry ?? enabled;
  const written = entry?.value.startsWith('"') ? entry.value.slice(1, entry.value.lastIndexOf('"')) : undefined;
  const step = { text: written ?? commandOfHook(id).join(' '), location, directory: '', doubtful: true };
  const usual = MESSAGE_HOOKS.includes(id) ? 'commit-msg' : 'pre-commit';
  const events = setting('stages')?.value.match(/[\w-]+/g) ?? [usual];
  return events
    .filter((event) => GIT_EVENTS.includes(event))
    .map((event) => ({ event, manager: 'nix', location, step }));
}

export function nixHooks(files: Files): GitHook[] {
  const paths = FOLDERS.flatMap((folder) => files.children(folder).map((name) => childPath(folder, name)));
  return paths
    .filter((path) => path.endsWith('.nix') && files.isFile(path))
    .flatMap((path) => {
      const text = files.text(path) ?? '';
      if (!INSTALLER.test(`${path} ${text}`)) return [];
      return [...groupBy(settingsIn(path, text), ({ hook }) => hook)].flatMap(([id, found]) => hooksOf(id, found));
    });
}
