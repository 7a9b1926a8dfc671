import { spawnSync } from 'node:child_process';
import { chmodSync, chownSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { runAction } from '../support/action.js';
import { CLI, run, runJson } from '../support/cli.js';
import { runAsync } from '../support/github-server.js';
import { posixTest } from '../support/platform.js';
import { createFolder, createRepository, writeFiles } from '../support/repository.js';

const BASELINE = '.fluency-baseline.jsonl';
const FILES = { 'AGENTS.md': '# Shop\n\nSee [the cart](src/Cart.js).\n', 'src/cart.js': 'export const total = 1;\n' };
const read = (...parts) => readFileSync(join(...parts), 'utf8');

/** Runs a line of shell, in which `lint` is the command. */
function shell(line, cwd) {
  const env = { ...process.env, NODE: process.execPath, CLI };
  return spawnSync('sh', ['-c', `lint() { "$NODE" "$CLI" "$@"; }; ${line}`], { cwd, env, encoding: 'utf8' });
}

function assertRefused({ status, stderr }, cause) {
  assert.is(status, 2, stderr);
  assert.match(stderr, cause);
  assert.is(stderr.trim().split('\n').length, 1, stderr);
}

test('no write follows a committed link out of the repository', async () => {
  const outside = createFolder({ 'mine.txt': 'mine', 'empty.txt': '' });
  const link = (name = '') => ({ symlink: join(outside, name) });
  const root = createRepository({
    ...FILES,
    ...{ 'fluency.sarif': link('mine.txt'), dangling: link('new.txt'), empty: link('empty.txt'), out: link() },
    ...{ 'site-reports': link(), '.fluency': link(), '.githooks': link() },
  });
  for (const args of [
    ['--format', 'sarif:fluency.sarif'],
    ['explain', '1.1', '-o', 'dangling'],
    ['diff', '--base', 'HEAD', '-o', join(root, 'out/deep/diff.txt')],
    ['--update-baseline', '--baseline', 'empty'],
    ['--run', '--save-evidence', 'out/records.json'],
    ['fleet', '.', '--format', 'html:site.html'],
  ]) {
    assertRefused(run(args, { cwd: root }), 'leads out of it');
  }
  assertRefused(run(['frontier'], { cwd: root }), '.fluency must be a folder inside');
  run(['init', '--hook'], { cwd: root });
  const action = await runAction(root, { name: 'push', inputs: { 'sarif-file': 'fluency.sarif' } });
  assert.is(action.status, 2);
  assert.match(action.stdout, 'leads out of it');
  assert.equal(readdirSync(outside).sort(), ['empty.txt', 'mine.txt']);
  assert.equal([read(outside, 'mine.txt'), read(outside, 'empty.txt')], ['mine', '']);
});

test('nor one in a folder without git, into .git, or onto another file', () => {
  const unpacked = createFolder({ ...FILES, out: { symlink: createFolder() } });
  assertRefused(run([unpacked, '-o', join(unpacked, 'out/report.txt')]), 'leads out of it');
  const root = createRepository({ ...FILES, out: { symlink: '.git' }, report: { symlink: 'src/cart.js' } });
  assertRefused(run(['-o', 'out/shallow'], { cwd: root }), 'leads into .git');
  assertRefused(run(['-o', 'report'], { cwd: root }), 'would have src/cart.js replaced');
  for (const path of ['.git/shallow', '.GIT/shallow', 'out/shallow']) {
    writeFiles(root, { '.fluencyrc.yaml': `baseline: ${path}\n` });
    assertRefused(run([root, '--update-baseline']), 'not in .git');
  }
  assert.not.ok(existsSync(join(root, '.git/shallow')));
});

test('the user’s own link is followed, and so is a linked folder that stays inside', () => {
  const outside = createFolder();
  const root = createRepository({ ...FILES, code: { symlink: 'src' } });
  writeFiles(root, { mine: { symlink: outside } });
  run(['--format', 'json:mine/report.json', '--format', 'badge:code/badge.svg'], { cwd: root });
  assert.is(JSON.parse(read(outside, 'report.json')).schemaVersion, 1);
  assert.match(read(root, 'src/badge.svg'), '<svg');
});

test('baseline updates of four packages at once all last', async () => {
  const scopes = ['p/a', 'p/b', 'p/c', 'p/d'];
  const root = createRepository(Object.fromEntries(scopes.map((scope) => [`${scope}/package.json`, '{}'])));
  await Promise.all(scopes.map((scope) => runAsync([scope, '--update-baseline'], { cwd: root })));
  for (const scope of scopes) assert.match(read(root, BASELINE), `"scope":"${scope}"`);
  assert.equal(readdirSync(root).sort(), [BASELINE, '.git', 'p']);

  const lock = join(root, `.${BASELINE}.lock`);
  mkdirSync(lock);
  utimesSync(lock, 0, 0);
  assertRefused(run([root, '--update-baseline']), `remove ${lock}`);
});

test('--workspaces holds the levels that a baseline has for a package', () => {
  const root = createRepository({
    'package.json': JSON.stringify({ workspaces: ['p/*'] }),
    'p/a/package.json': JSON.stringify({ name: 'a', scripts: { test: 'vitest run' } }),
    'p/a/a.test.js': "test('adds', () => expect(add(1, 1)).toBe(2));\n",
  });
  run(['p/a', '--update-baseline'], { cwd: root });
  writeFiles(root, { 'p/a/a.test.js': null });
  assert.match(run([root, '--workspaces']).stderr, 'p/a: The level of 3.1 fell');
});

test('pruning keeps the findings in a file with a conflict, and those that rest on it', () => {
  const manifest = JSON.stringify({ scripts: { test: 'echo ok', lint: 'eslint . || true' } }, null, 2);
  const root = createRepository({ ...FILES, 'AGENTS.md': '# Shop\n\nRun `npm run gone`.\n', 'package.json': manifest });
  run([root, '--update-baseline']);
  const accepted = read(root, BASELINE);
  assert.match(accepted, '"path":"package.json"');
  assert.match(accepted, 'gone');
  writeFiles(root, { 'package.json': `<<<<<<< HEAD\n${manifest}` });
  assert.match(run([root, '--prune-baseline']).stderr, 'while package.json cannot be read');
  writeFiles(root, { 'package.json': manifest });
  assert.equal(runJson([root]).findings, []);
});

test('saving evidence loses no record that a person wrote', () => {
  const root = createRepository({ ...FILES, '.fluencyrc.yaml': 'records:\n  run: [node --version]\n' });
  const records = [{ kind: 'audit-trail', source: 'gateway', time: '2026-02-27' }];
  const save = (content) => {
    writeFiles(root, { 'own.json': JSON.stringify({ formatVersion: 1, repository: 'acme/shop', ...content }) });
    return run(['--run', '--save-evidence', 'own.json'], { cwd: root });
  };
  assertRefused(save({ records }), 'whose records it did not save');
  save({ records, notes: [] });
  assert.equal(
    JSON.parse(read(root, 'own.json')).records.map(({ kind }) => kind),
    ['audit-trail', 'check-run'],
  );
});

posixTest('a report to /dev/stdout or another descriptor is added to the log behind it', () => {
  const root = createRepository(FILES);
  const log = join(createFolder({ log: 'before\n' }), 'log');
  shell(`lint --format badge -o /dev/stdout >> ${log}; lint --format badge:/dev/fd/3 3>> ${log}`, root);
  assert.match(read(log), /^before\n<svg.*<\/svg>\n<svg/s);
  assert.match(run([root, '--format', 'badge', '-o', '/dev/stdout']).stdout, '<svg');
});

posixTest('a file that is replaced keeps its owner and mode', () => {
  const root = createRepository(FILES);
  const file = join(root, 'AGENTS.md');
  // Only root can give a file away.
  if (process.getuid?.() === 0) chownSync(file, 1234, 4321);
  chmodSync(file, 0o640);
  const identity = () => ['uid', 'gid', 'mode'].map((name) => statSync(file)[name]);
  const before = identity();
  run([root, '--fix']);
  assert.match(read(file), 'src/cart.js');
  assert.equal(identity(), before);
});

posixTest('a report that finds no room gets one line, and leaves the old file whole', () => {
  const root = createRepository({ ...FILES, 'report.json': 'old' });
  const limited = (line) => shell(`trap '' XFSZ; ulimit -f 1; ${line}`, root);
  assertRefused(limited('lint --json -o report.json'), 'Could not write report.json (EFBIG)');
  assert.is(read(root, 'report.json'), 'old');
  assertRefused(limited('lint --json > cut.json'), 'Could not write to standard output (EFBIG)');
  if (!existsSync('/dev/full')) return;
  for (const line of ['lint > /dev/full', 'lint -o /dev/full']) assertRefused(shell(line, root), 'the disk is full');
});

test.run();
