// Builds the package after `npm install` in a clone, and when npm installs it from a git URL.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const root = join(import.meta.dirname, '..');

/** A global install from a git URL leaves the development dependencies out, and the build needs them. */
function installBuildTools() {
  if (existsSync(join(root, 'node_modules/esbuild'))) return;
  const flags = ['--global=false', '--include=dev', '--ignore-scripts', '--no-save', '--no-audit', '--no-fund'];
  execFileSync(process.execPath, [process.env.npm_execpath, 'install', ...flags], {
    cwd: root,
    stdio: ['ignore', 2, 2],
  });
}

/**
 * For a global install, npm prepares its temporary clone with a nested global install, which leaves a link to the
 * clone where the package belongs. npm would unpack through that link and then delete the clone. This script runs
 * once more just before the unpacking, outside the nested install, and puts a real folder back.
 */
function replaceLinkToClone() {
  const { npm_config_global_prefix: prefix = '', _PACOTE_NO_PREPARE_: isNested } = process.env;
  if (isNested || !basename(root).startsWith('git-clone')) return;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/fluency-lint');
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(root)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

installBuildTools();
await import('./build.mjs');
replaceLinkToClone();
