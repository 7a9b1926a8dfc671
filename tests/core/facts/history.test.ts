import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import { factsAt } from '../../support/facts.js';
import { commit, createFolder, createRepository, git } from '../../support/repository.js';

const BODY = 'one\ntwo\nthree\nfour\nfive\nsix\n';

function repositoryWithMoves() {
  const root = createRepository({ 'a ü.txt': BODY, 'old/x.js': 'x\n', 'old/y.js': 'y\n', 'gone[1].md': 'gone\n' });
  commit(root, { 'a ü.txt': null, 'b.txt': `${BODY}seven\n`, 'gone[1].md': null });
  commit(root, { 'b.txt': null, 'c.txt': `${BODY}seven\n`, old: null, 'new/x.js': 'x\n', 'new/y.js': 'y\n' });
  return root;
}

function cloneOf(source, ...options) {
  const root = createFolder();
  git(source, 'config', 'uploadpack.allowFilter', 'true');
  git(root, 'clone', '--quiet', ...options, pathToFileURL(source).href, '.');
  return root;
}

test('follows files and folders through renames', async () => {
  const { history } = await factsAt(repositoryWithMoves());
  const paths = ['a ü.txt', 'old', 'gone[1].md', 'never.md'];
  history.prefetch(paths);
  assert.deepEqual(paths.map(history.renamedTo), ['c.txt', 'new', undefined, undefined]);
  assert.deepEqual(paths.map(history.onceExisted), [true, true, true, false]);
  assert.equal(history.limit, undefined);
});

test('a folder that was split has no one new name', async () => {
  const root = createRepository({ 'app/a.svg': 'a\n', 'app/b.svg': 'b\n', 'app/main.js': BODY });
  commit(root, { app: null, 'public/a.svg': 'a\n', 'public/b.svg': 'b\n', 'src/main.js': BODY });
  const { history } = await factsAt(root);
  assert.deepEqual(['app', 'app/main.js'].map(history.renamedTo), [undefined, 'src/main.js']);
});

test('a submodule is no dead reference, even where files were removed', async () => {
  const root = createRepository({ 'AGENTS.md': 'Timings are in `bench/`.\n', 'bench/run.js': BODY });
  commit(root, { bench: null });
  git(root, 'update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},bench`);
  git(root, 'commit', '--quiet', '--message', 'Link');
  mkdirSync(join(root, 'bench'), { recursive: true });
  const { references } = await factsAt(root);
  assert.deepEqual(
    references.in('AGENTS.md').map(({ resolves }) => resolves),
    [true],
  );
});

test('sees a rename that was merged, and one that is only staged', async () => {
  const root = createRepository({ 'a.txt': BODY, 'z.txt': 'z\n' });
  git(root, 'switch', '--quiet', '--create', 'topic');
  commit(root, { 'a.txt': null, 'b.txt': BODY });
  git(root, 'switch', '--quiet', 'main');
  git(root, 'merge', '--quiet', '--no-ff', '--no-edit', 'topic');
  git(root, 'mv', 'z.txt', 'y.txt');
  const { history } = await factsAt(root);
  assert.deepEqual(['a.txt', 'z.txt'].map(history.renamedTo), ['b.txt', 'y.txt']);
});

test('a shallow clone says so, and claims nothing', async () => {
  const { history } = await factsAt(cloneOf(repositoryWithMoves(), '--depth=1'));
  assert.match(history.limit, /shallow/);
  assert.equal(history.onceExisted('old'), false);
});

test('a partial clone still shows deletions and unchanged moves', async () => {
  const { history } = await factsAt(cloneOf(repositoryWithMoves(), '--filter=blob:none'));
  assert.equal(history.onceExisted('a ü.txt'), true);
  assert.equal(history.renamedTo('old'), 'new');
});

test('says when there is no git, or no commit', async () => {
  const root = createFolder({ 'a.txt': 'a' });
  assert.match((await factsAt(root)).history.limit, /no git/);
  git(root, 'init', '--quiet');
  assert.match((await factsAt(root)).history.limit, /no commits/);
});

test('tells the host from the name of the server alone', async () => {
  const root = createRepository();
  const hosts = {
    'git@github.com:a/b.git': 'github',
    'https://user@gitlab.example.com:8443/a/b': 'gitlab',
    'ssh://git@ssh.dev.azure.com/v3/a/b': 'azure',
    'https://example.com/github.com/b': undefined,
  };
  for (const [url, host] of Object.entries(hosts)) {
    git(root, 'config', 'remote.origin.url', url);
    assert.equal((await factsAt(root)).history.host, host, url);
  }
});

test.run();
