import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { experienceMarkdown } from '../../formatters/experience/markdown.js';
import { experienceStylish } from '../../formatters/experience/stylish.js';
import { run } from '../support/cli.js';
import { experienceOf, GUARDS, STORE } from '../support/experience.js';
import { commit, createFolder, createRepository, git, writeFiles } from '../support/repository.js';
import { assertValid } from '../support/schemas.js';

const FILES = { ...STORE, ...GUARDS.tests };
const root = createRepository(FILES);
const pathsOf = ({ topFiles }) => topFiles.map(({ path }) => path).sort();

test('a task gives the same bytes in any checkout, dated by the commit', () => {
  const clone = createFolder();
  git(clone, 'clone', '--quiet', root, '.');
  const [here, there] = [root, clone].map((path) => run(['ax', 'redeem coupons', '--path', path, '--json']).stdout);
  assert.is(here, there);
  const report = JSON.parse(here);
  assertValid('ax', report);
  assert.is(report.generatedAt, new Date(git(root, 'log', '-1', '--format=%cI')).toISOString());
  assert.equal(pathsOf(report), ['src/cart/coupon.js']);
  assert.equal(report.tests, [{ path: 'tests/coupon.test.js', covers: 'src/cart/coupon.js', tie: 'name' }]);
});

test('without a task, the hardest area comes first', () => {
  const report = JSON.parse(run(['ax', '--json', '--now', '2026-01-31'], { cwd: root }).stdout);
  assertValid('ax', report);
  assert.equal([report.mode, report.areas[0].path], ['repo', 'src/billing']);
  assert.is(report.generatedAt, '2026-01-31T00:00:00.000Z');
});

test('an empty diff says so', () => {
  const { status, stdout } = run(['ax', '.', '--base', 'main'], { cwd: root });
  assert.is(status, 0);
  assert.match(stdout, 'The diff is empty');
});

test('bad usage is exit 2, and names the cause', () => {
  for (const [args, cause] of [
    [['--base', 'nowhere'], 'no commit "nowhere"'],
    [['coupon', '--base', 'main'], 'not both'],
    [[' '], 'The task is empty'],
    [['--base', 'main', '--path', createFolder(STORE)], 'needs a git repository'],
  ]) {
    const { status, stdout, stderr } = run(['ax', ...args], { cwd: root });
    assert.equal([status, stdout], [2, '']);
    assert.match(stderr, cause);
  }
});

test('a diff holds what is committed, staged, edited, new and deleted since the fork, and runs no filter', async () => {
  const work = createRepository({ ...FILES, 'src/dos.js': 'one();\ntwo();\n', '.gitattributes': '*.js filter=spy\n' });
  git(work, 'branch', 'topic');
  commit(work, { 'src/later.js': 'later();' });
  git(work, 'checkout', '--quiet', 'topic');
  commit(work, { 'src/cart/coupon.js': 'committed();', 'README.md': '# Store\n' });
  writeFiles(work, { 'src/staged.js': 'staged();' });
  git(work, 'add', '.');
  git(work, 'config', 'filter.spy.clean', 'touch ran; cat');
  writeFiles(work, { 'src/shared/money.js': 'edited();', 'src/new.js': 'fresh();', 'src/pages/page1.js': null });
  writeFiles(work, { 'src/dos.js': 'one();\r\ntwo();\r\n' });

  const report = await experienceOf(work, { base: 'main' });
  assertValid('ax', report);
  const changed = ['src/cart/coupon.js', 'src/new.js', 'src/pages/page1.js', 'src/shared/money.js', 'src/staged.js'];
  assert.equal(pathsOf(report), changed);
  assert.not.ok(existsSync(join(work, 'ran')));
});

test('a diff that only deletes tests gets no score', async () => {
  const work = createRepository(FILES);
  writeFiles(work, { tests: null });
  const report = await experienceOf(work, { base: 'HEAD' });
  assertValid('ax', report);
  assert.equal([report.status, report.ax], ['empty', null]);
  assert.match(experienceMarkdown(report), 'changes no code');
});

test('Markdown draws the blast radius', async () => {
  const markdown = experienceMarkdown(await experienceOf(FILES, { task: 'charge card' }));
  assert.match(markdown, '```mermaid\nflowchart LR\n  f0["src/billing/checkout.js"]\n  f1["src/pages/page0.js"]');
  assert.match(markdown, '  f0 --- f1\n');
  assert.match(markdown, 'f0more(["17 more"])');
});

test('paths and tasks stay text in every format, and an estimate is called one', async () => {
  const report = await experienceOf({ 'a"]<b>```\x1b[2J.rb': 'rebate = 1' }, { task: 'rebate <img> @ana\n# \x1b[2J' });
  const markdown = experienceMarkdown(report);
  assert.match(markdown, 'f0["a#34;#93;#60;b#62;#96;#96;#96;');
  assert.not.match(markdown, /<img|@ana|\n# /);
  for (const text of [markdown, experienceStylish(report, { color: false, columns: 100, verbose: true })]) {
    assert.not.ok(text.includes('\x1b'));
    assert.match(text, 'Fan-out is an estimate');
  }
});

test.run();
