// The Action's entry point. It is plain JavaScript, because it must run where nothing is built yet.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const root = join(import.meta.dirname, '../..');
const bundle = join(root, 'dist/action.js');
const REQUESTS = ['AGENTS-BADGE-TOKEN', 'SARIF-FILE', 'MIN-SCORE', 'MIN-LEVEL', 'MAX-DROP'];

const variable = (name) => process.env[name]?.trim() ?? '';

function isAskedFor() {
  const comment = variable('INPUT_COMMENT').toLowerCase();
  const values = [variable('AGENTS_BADGE_TOKEN'), ...REQUESTS.map((name) => variable(`INPUT_${name}`))];
  return (comment !== '' && comment !== 'false') || values.some(Boolean);
}

/** Only a release holds the bundle. From any other ref, it is built from the lockfile. */
function build() {
  console.log('This ref of fluency-lint is no release, so it is being built. A version tag starts faster.');
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^INPUT_|^GITHUB_TOKEN$/.test(name)));
  const options = { cwd: root, env, stdio: 'inherit' };
  const install = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  // On Windows, npm is a script that only a shell can start.
  if (spawnSync(install, { ...options, shell: true }).status !== 0) return false;
  return spawnSync(process.execPath, ['scripts/build.mjs', '--no-types', '--no-cache'], options).status === 0;
}

if (isAskedFor()) {
  if (existsSync(bundle) || build()) {
    await import(pathToFileURL(bundle).href);
  } else {
    console.log('::error::fluency-lint could not build itself, which needs npm and its registry. Use a version tag.');
    process.exitCode = 2;
  }
}
