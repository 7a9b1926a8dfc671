import { spawnSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { once } from '../../core/collections.js';
import { PROJECT_ROOT } from '../support/cli.js';
import { commit, createFolder, git } from '../support/repository.js';

const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name),
);
export const ENVIRONMENT = {
  ...Object.fromEntries(inherited),
  PATH: [join(PROJECT_ROOT, '.cache/tools/bin'), process.env.PATH].join(delimiter),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
};

/** Runs an outside program, and gives its exit status and all that it printed. */
export function attempt(cwd, [program, ...args], env = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env: { ...ENVIRONMENT, ...env },
    encoding: 'utf8',
  });
  if (error) throw new Error(`${program} could not be started (${error.code}). Run .ci/install-tools.`);
  return { status, stdout, output: stdout + stderr };
}

/** As `attempt`, and the program must succeed. */
export function execute(cwd, command, env = {}) {
  const { status, stdout, output } = attempt(cwd, command, env);
  if (status !== 0) throw new Error(`${command.join(' ')} exited ${status}:\n${output}`);
  return stdout;
}

/** The project as it is now, committed in a repository of its own, with nothing built or installed. */
export const projectClone = once(() => {
  const clone = createFolder();
  const listing = git(PROJECT_ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const path of listing.split('\0').filter((path) => path && existsSync(join(PROJECT_ROOT, path)))) {
    cpSync(join(PROJECT_ROOT, path), join(clone, path));
  }
  git(clone, 'init', '--quiet');
  commit(clone, {});
  return clone;
});

/** Packs a folder that is already built, and gives the tarball's path. */
export function pack(folder) {
  const destination = createFolder();
  const name = execute(folder, ['npm', 'pack', '--ignore-scripts', '--silent', '--pack-destination', destination]);
  return join(destination, name.trim().split('\n').at(-1));
}
