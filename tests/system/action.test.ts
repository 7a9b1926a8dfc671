import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { runAction } from '../support/action.js';
import { PROJECT_ROOT } from '../support/cli.js';
import { commit, createFolder, git } from '../support/repository.js';
import { attempt, ENVIRONMENT, execute, projectClone } from './support.js';

const AUTHOR = { NAME: 'Test', EMAIL: 'test@example.com' };
const IDENTITY = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) =>
    Object.entries(AUTHOR).map(([key, value]) => [`GIT_${role}_${key}`, value]),
  ),
);

function cloneOf(source, ...flags) {
  const clone = createFolder();
  git(clone, 'clone', '--quiet', ...flags, source, '.');
  return clone;
}

function bundleOf(home) {
  const paths = readdirSync(join(home, 'dist'), { recursive: true }).filter((path) => !path.startsWith('types'));
  const files = paths.filter((path) => statSync(join(home, 'dist', path)).isFile()).sort();
  const hashOf = (path) =>
    createHash('sha256')
      .update(readFileSync(join(home, 'dist', path)))
      .digest('hex');
  return Object.fromEntries(files.map((path) => [path, hashOf(path)]));
}

/** What the smoke workflow does. */
async function smoke(home) {
  const fixture = createFolder();
  execute(fixture, [join(PROJECT_ROOT, '.ci/smoke-fixture'), fixture]);
  const inputs = { path: fixture, 'base-ref': 'HEAD~1', 'sarif-file': join(createFolder(), 'out.sarif') };
  const npm = Object.fromEntries(Object.entries(ENVIRONMENT).filter(([name]) => name.startsWith('npm_config_')));
  const result = await runAction(home, { home, name: 'push', inputs, env: npm });
  assert.is(result.status, 0, result.stdout + result.stderr);
  assert.ok(Number(result.outputs.delta) < 0);
  return result;
}

test('the Action builds itself from a branch, and a release holds the same bytes ready to run', async () => {
  const branch = cloneOf(projectClone());
  assert.match((await smoke(branch)).stdout, 'is being built');

  const origin = cloneOf(projectClone(), '--bare');
  const checkout = cloneOf(origin);
  execute(checkout, ['npm', 'ci', '--ignore-scripts']);
  const release = () => attempt(checkout, ['node', 'scripts/release.mjs', '--push'], { ...IDENTITY, TZ: 'Asia/Tokyo' });
  assert.is(release().status, 0);
  const manifest = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
  const [major] = manifest.version.split('.');

  const released = cloneOf(origin, '--branch', `v${major}`);
  assert.ok(bundleOf(released)['chunks/action.js']);
  assert.equal(bundleOf(released), bundleOf(branch));
  await smoke(released);
  assert.not.ok(existsSync(join(released, 'node_modules')));
  assert.is(git(origin, 'ls-tree', 'HEAD', 'dist') + git(checkout, 'status', '--porcelain'), '');
  assert.match(release().output, 'Raise the version');

  for (const version of [`${major}.900.0`, `${major}.899.1`, `${major}.901.0-rc.1`]) {
    commit(checkout, { 'package.json': JSON.stringify({ ...manifest, version }) });
    assert.is(release().status, 0);
    assert.is(git(origin, 'rev-parse', `v${major}`), git(origin, 'rev-parse', `v${major}.900.0`));
  }
});

test.run();
