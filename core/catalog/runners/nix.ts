// `nix flake check`. Nix is not evaluated: this reads the usual ways in which a flake writes its checks.

import { directoryOf } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import { lineFinder, wordsOf } from '../../text.js';
import { cached, callAt, fileAbove, unseen } from './support.js';
import type { Step, TaskRunner } from './types.js';

const MOST_FILES = 60;
const DEFINES_CHECKS = /^[^#\n]{0,80}\bchecks(?:\.[\w${}."-]{1,80})? ?=/m;
/** An indented string. Inside one, `''` before a dollar, a quote or a backslash is an escape. */
const STRING_MARK = /''(?:['$\\])?/g;
/** A string that is the value of a setting, such as `shellHook`, is no check. One that is an argument may be. */
const SETTING = /\b(?!checkPhase|buildCommand)\w{1,40} ?=\s{0,40}$/;
const INTERPOLATED_PROGRAM =
  /\$\{[^{}\n]{1,80}\}\/bin\/|\$\{(?:pkgs\.)?lib\.getExe (?:\w{1,40}\.){0,4}([\w-]{1,40})\}/g;
const HELPER = /\.(cargo[A-Z]\w{1,10}|build\.check)\b/g;
/** What the helpers of crane and treefmt-nix run. */
const HELPERS = new Map(
  Object.entries({
    cargoClippy: 'cargo clippy',
    cargoFmt: 'cargo fmt --check',
    cargoTest: 'cargo test',
    cargoNextest: 'cargo nextest run',
    cargoAudit: 'cargo audit',
    cargoDeny: 'cargo deny check',
    'build.check': 'treefmt --fail-on-change',
  }),
);

function checksIn(path: string, text: string, directory: string): Step[] {
  const lineAt = lineFinder(text);
  const helpers = [...text.matchAll(HELPER)].flatMap(({ 1: name = '', index }) => {
    const command = HELPERS.get(name);
    return command ? callAt({ path, line: lineAt(index) }, directory, wordsOf(command)) : [];
  });
  const marks = [...text.matchAll(STRING_MARK)].filter(([mark]) => mark.length === 2).map(({ index }) => index);
  const scripts = marks.flatMap((start, index): Step[] => {
    const end = marks[index + 1];
    if (index % 2 === 1 || end === undefined || SETTING.test(text.slice(Math.max(0, start - 80), start))) return [];
    const script = text
      .slice(start + 2, end)
      .replace(INTERPOLATED_PROGRAM, '$1')
      .replaceAll("''$", '$');
    // The build has a folder of its own, so nothing that the script names is certainly missing.
    return [{ text: script, location: { path, line: lineAt(start) }, directory, pipefail: true, conditional: true }];
  });
  return [...helpers, ...(text.includes('runCommand') || text.includes('checkPhase') ? scripts : [])];
}

const checksOfFlake = cached((files: Files, flake: string): Step[] => {
  const directory = directoryOf(flake);
  const modules = files.under(directory).filter((path) => path.endsWith('.nix') && path !== flake && files.isOwn(path));
  return [flake, ...modules.slice(0, MOST_FILES)].flatMap((path) => {
    const text = files.peek(path) ?? '';
    return DEFINES_CHECKS.test(text) ? checksIn(path, text, directory) : [];
  });
});

export const nix: TaskRunner = {
  id: 'nix',
  programs: ['nix'],
  tasks: () => [],
  expand({ argv, directory }, files) {
    const isCheck = argv[argv.indexOf('flake') + 1] === 'check' && !argv.includes('--no-build');
    const flake = isCheck ? fileAbove(files, directory, ['flake.nix']) : undefined;
    return flake ? { ...unseen('flake check'), steps: checksOfFlake(files, flake) } : undefined;
  },
};
