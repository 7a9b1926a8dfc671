import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import { findingsOf, run, runJson } from '../support/cli.js';
import { commit, createFolder, createRepository, git, writeFiles } from '../support/repository.js';

const RULE = 'context-map/dead-symbol';
const START = {
  'AGENTS.md': 'Round with `roundCents()`. Tax is in `src/tax.js`.\n',
  'src/round.js': 'const CENTS = 100;\nexport const roundCents = (n) => Math.round(n * CENTS);\n',
  'src/tax.js': 'export const rate = 19;\n',
};
const RENAME = { 'src/round.js': START['src/round.js'].replace('roundCents', 'toCents') };
const STAGED = ['--staged', '--preset', 'pre-commit'];

test('a commit that edits only source is stopped, and the annotation stands on its line too', () => {
  const root = createRepository(START);
  writeFiles(root, RENAME);
  git(root, 'add', '--all');
  const { status, stdout } = run([root, ...STAGED, '--format', 'github']);
  assert.equal(status, 1);
  assert.match(stdout, /file=AGENTS\.md,line=1,.*this change renamed it to `toCents`/);
  assert.match(stdout, /file=src\/round\.js,line=2,.*AGENTS\.md:1 still names it/);

  commit(root, {});
  writeFiles(root, { 'src/tax.js': 'export const rate = 7;\n' });
  git(root, 'add', '--all');
  assert.equal(run([root, ...STAGED]).status, 0);
});

test('a diff needs no history before its base', () => {
  const origin = createRepository(START);
  commit(origin, { 'README.md': 'Shop\n' });
  commit(origin, { ...RENAME, 'src/tax.js': null });
  const root = createFolder();
  git(root, 'clone', '--quiet', '--depth=2', pathToFileURL(origin).href, '.');
  const { added } = runJson(['diff', '--base', 'HEAD~1', '--head', 'HEAD'], { cwd: root }).findings;
  const causesOf = (ruleId) =>
    findingsOf({ findings: added }, ruleId).flatMap(({ evidence }) =>
      evidence.filter(({ source }) => source === 'git').map(({ path, line }) => `${path}:${line}`),
    );
  assert.deepEqual(causesOf(RULE), ['src/round.js:2']);
  assert.deepEqual(causesOf('context-map/dead-reference'), ['src/tax.js:1']);
});

test('an old fault that only the head’s search reaches is not new', () => {
  // The search of the base is spent on these files, which are named like what the second line speaks of.
  const parts = Array.from({ length: 600 }, (_, index) => `src/part${index}/ledger.js`);
  const withParts = (text) => Object.fromEntries(parts.map((path) => [path, text]));
  const guide = 'Round with `money.toCents()`.\n';
  const root = createRepository({
    ...withParts('export const one = 1;\n'),
    'AGENTS.md': `${guide}\nPost with \`postLedger()\`.\n`,
    'src/to-money-util.js': 'export const toCents = (n) => n * 100;\n',
  });
  commit(root, { ...withParts('export const one = 2;\n'), 'src/to-money-util.js': 'export {};\n' });
  const base = git(root, 'rev-parse', 'HEAD');
  assert.deepEqual(findingsOf(runJson([root]), RULE), []);
  writeFiles(root, { 'AGENTS.md': guide });
  assert.equal(findingsOf(runJson([root]), RULE).length, 1);
  git(root, 'add', '--all');
  assert.equal(run([root, ...STAGED]).status, 0);
  assert.deepEqual(findingsOf({ findings: runJson(['diff', '--base', base], { cwd: root }).findings.added }, RULE), []);
});

test('--fix writes the new name before the rename is committed', () => {
  const root = createRepository(START);
  writeFiles(root, RENAME);
  run([root, '--fix']);
  assert.match(readFileSync(join(root, 'AGENTS.md'), 'utf8'), /^Round with `toCents\(\)`/);
});

test.run();
