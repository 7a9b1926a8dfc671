import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';

const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8' }).trim();

/** The work tree of a repository at its commit. A clone that is already there is never changed. */
export function checkoutOf(clones, name, commit) {
  const folder = join(clones, name.replace('/', '+'));
  if (!existsSync(folder)) {
    mkdirSync(clones, { recursive: true });
    git(clones, 'clone', '--quiet', '--no-checkout', '--single-branch', `https://github.com/${name}.git`, folder);
    git(folder, 'reset', '--quiet', '--hard', commit);
  }
  if (git(folder, 'rev-parse', 'HEAD') !== commit) throw new Error(`${folder} is not at the commit ${commit}.`);
  return folder;
}
