// Tags a commit that is HEAD with the built bundle added, and moves the major tag. No branch ever holds the bundle.
// With --push, both tags go to origin together.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const git = (args, env = {}) =>
  execFileSync('git', args, { cwd: root, env: { ...process.env, ...env }, encoding: 'utf8' }).trim();

function refuse(reason) {
  console.error(reason);
  process.exit(1);
}

/** An index of its own leaves the checkout as it was. */
function treeWithBundle() {
  const folder = mkdtempSync(join(tmpdir(), 'fluency-release-'));
  const env = { GIT_INDEX_FILE: join(folder, 'index') };
  try {
    git(['read-tree', 'HEAD'], env);
    git(['add', '--force', 'dist'], env);
    return git(['write-tree'], env);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const tag = `v${version}`;
const major = tag.slice(0, tag.indexOf('.'));
if (git(['status', '--porcelain'])) refuse('Commit or remove every change first: a release is built from a commit.');
if (git(['tag', '--list', tag])) refuse(`${tag} exists. Raise the version in package.json.`);

execFileSync(process.execPath, ['scripts/build.mjs', '--no-cache'], { cwd: root, stdio: 'inherit' });
git(['tag', tag, git(['commit-tree', treeWithBundle(), '-p', 'HEAD', '-m', `Release ${version}`])]);

// A pre-release, or a fix to an older minor version, leaves the major tag where it is.
const releases = git(['tag', '--list', `${major}.*`, '--sort=-version:refname']).split('\n');
const isLatest = releases.find((name) => !name.includes('-')) === tag;
if (isLatest) git(['tag', '--force', major, tag]);

const refs = [`refs/tags/${tag}`, ...(isLatest ? [`+refs/tags/${major}`] : [])];
if (process.argv.includes('--push')) git(['push', '--quiet', '--atomic', 'origin', ...refs]);
console.log(isLatest ? `Tagged ${tag}, and moved ${major} to it.` : `Tagged ${tag}.`);
