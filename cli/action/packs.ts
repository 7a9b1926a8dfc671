// Installs the packs that the workflow names, where nothing of the checkout has a say.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { addPackFolders } from '../../core/config/installed-packs.js';
import { linterFolder } from '../../core/config/trust.js';
import { UsageError } from '../../core/errors.js';
import { linkUnlessTaken } from '../../core/snapshot/extract.js';
import { namedPathWithin } from '../../core/system/native-paths.js';
import { findOnPath, searchPath } from '../../core/system/processes.js';
import { excerpt } from '../../core/text.js';
import type { Environment } from './runner.js';

/** A pack's peer is this linter, and not whatever a registry has under its name. */
const INSTALL = ['install', '--ignore-scripts', '--legacy-peer-deps', '--install-links', '--no-audit', '--no-fund'];
const LOCAL = /(?:^|[@+])(?:file:|[.~/\\]|[a-z]:[/\\])|^[^:]*\.(?:tgz|tar|tar\.gz)$/i;

function requireForeign(pack: string, root: string): void {
  if (isAbsolute(pack) ? namedPathWithin(root, pack) === undefined : !LOCAL.test(pack.replace(/@~(?=\d)/, '@'))) return;
  throw new UsageError(
    `The input packs names "${pack}", which a pull request could edit. ` +
      'Name a package, a URL, or an absolute path outside the checkout.',
  );
}

/** On Windows, `npm` is a script for a shell, which would read the names as commands. */
function npmCommand(path: string): [string, ...string[]] {
  const isWindows = process.platform === 'win32';
  const npm = findOnPath(isWindows ? 'npm.cmd' : 'npm', path);
  if (!npm) throw new UsageError('The input packs needs npm. Run actions/setup-node first.');
  return isWindows ? [process.execPath, join(dirname(npm), 'node_modules/npm/bin/npm-cli.js')] : [npm];
}

export function installPacks(packs: readonly string[], root: string, env: Environment): void {
  if (packs.length === 0) return;
  for (const pack of packs) requireForeign(pack, root);
  const PATH = searchPath(root);
  const [npm, ...args] = npmCommand(PATH);
  const folder = mkdtempSync(join(env.RUNNER_TEMP || tmpdir(), 'fluency-packs-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const variables = Object.entries(env).filter(([name]) => !/^INPUT_|^PATH$/i.test(name));
  const { status, stderr, error } = spawnSync(npm, [...args, ...INSTALL, '--prefix', folder, '--', ...packs], {
    cwd: folder,
    env: { ...Object.fromEntries(variables), PATH, npm_config_loglevel: 'error' },
    encoding: 'utf8',
  });
  if (status !== 0) throw new UsageError(`The packs could not be installed: ${excerpt(error?.message ?? stderr, 400)}`);
  const modules = join(folder, 'node_modules');
  linkUnlessTaken(linterFolder(), join(modules, 'fluency-lint'));
  addPackFolders([modules]);
}
