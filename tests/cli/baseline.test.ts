import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { findingsOf, run, runJson } from '../support/cli.js';
import { commit, createFolder, createRepository, git, writeFiles } from '../support/repository.js';
import { DEAD_REFERENCE, STALE, TIDY } from '../support/samples.js';
import { assertValid } from '../support/schemas.js';

const FILE = '.fluency-baseline.jsonl';
const textOf = (root) => readFileSync(join(root, FILE), 'utf8');

function baselined(files = STALE) {
  const root = createRepository(files);
  assert.is(run([root, '--update-baseline']).status, 0);
  commit(root, {});
  return root;
}

test('accepted findings stay quiet when lines move, and a new one fails', () => {
  const root = baselined();
  for (const line of textOf(root).split('\n').filter(Boolean)) assertValid('baseline', JSON.parse(line));
  writeFiles(root, { 'AGENTS.md': `\n\n${STALE['AGENTS.md']}` });
  const quiet = runJson([root]);
  assertValid('report', quiet);
  assert.equal([quiet.status, quiet.findings], [0, []]);
  assert.equal(JSON.parse(run([root, '-f', 'sarif']).stdout).runs[0].results, []);

  writeFiles(root, { 'AGENTS.md': `See [more](src/more.js).\n\n${STALE['AGENTS.md']}` });
  const loud = runJson([root]);
  assert.equal([loud.status, loud.findings.map(({ location }) => location.line)], [1, [1]]);
});

test('an accepted finding follows its renamed file, and a copy of it is new', () => {
  const root = baselined();
  git(root, 'mv', 'AGENTS.md', 'CLAUDE.md');
  const moved = runJson([root]);
  assert.equal([moved.status, moved.baseline.fixed], [0, 0]);
  assert.is(run([root, '--prune-baseline']).status, 0);
  assert.not.match(textOf(root), '"path":"AGENTS.md"');

  writeFiles(root, { 'AGENTS.md': STALE['AGENTS.md'] });
  assert.match(run([root]).stderr, /Found \d+ new warning/);
});

test('the next gap of a level that rose is no new finding, and that of one that fell is', () => {
  const gapOf = (report) => findingsOf(report, 'quality-gates/gate-strength');
  const manual = { 'package.json': TIDY['package.json'], 'eslint.config.js': TIDY['eslint.config.js'] };
  const unlinted = { 'package.json': '{ "name": "till" }' };
  const root = baselined({ ...unlinted, 'src/tax.js': TIDY['src/tax.js'], '.fluencyrc.yaml': 'extends: strict\n' });
  writeFiles(root, manual);
  git(root, 'add', '--all');
  assert.is(gapOf(runJson([root, '--no-baseline'])).length, 1);
  assert.equal(gapOf(runJson([root, '--no-baseline', '--staged'])), []);
  assert.equal(gapOf(runJson([root])), []);
  assert.equal(gapOf(runJson([root, '--prune-baseline'])), []);

  commit(root, {});
  commit(root, { ...unlinted, 'eslint.config.js': null });
  assert.is(gapOf(runJson([root])).length, 1);
});

test('pruning drops what was fixed, and accepts nothing new', () => {
  const root = baselined();
  writeFiles(root, { 'AGENTS.md': `${TIDY['AGENTS.md']}\nSee [more](src/more.js).\n` });
  assert.is(runJson([root]).baseline.fixed, 1);
  assert.is(run([root, '--prune-baseline']).status, 1);
  assert.not.match(textOf(root), DEAD_REFERENCE);
});

test('pruning under a narrower preset keeps what did not run', () => {
  const root = baselined();
  const before = textOf(root);
  run([root, '--preset', 'pre-commit', '--prune-baseline']);
  assert.is(textOf(root), before);
});

test('a commit that only edits source does not make accepted findings seem fixed', () => {
  const root = baselined();
  writeFiles(root, { 'src/tax.js': 'export const tax = () => 0;\n' });
  git(root, 'add', '--all');
  assert.is(runJson([root, '--staged', '--preset', 'pre-commit']).baseline.fixed, 0);
});

test('a level that drops fails, even when the change makes it partial', () => {
  const root = baselined(TIDY);
  writeFiles(root, { '.github/workflows/ci.yml': TIDY['.github/workflows/ci.yml'].replace('npm run lint', 'npm ci') });
  assert.match(run([root]).stderr, 'The level of 4.2 fell from L4 in the baseline to L2.');

  writeFiles(root, { '.github/workflows/ci.yml': Buffer.from([0, 0, 1, 2]) });
  const { status, baseline, submetrics } = runJson([root]);
  assert.equal([status, baseline.skipped, submetrics.find(({ id }) => id === '4.2').status], [1, [], 'partial']);
  assert.ok(baseline.drops.some(({ id }) => id === '4.2'));
});

test('two branches that prune neighbouring findings merge cleanly', () => {
  const root = baselined({ ...TIDY, 'AGENTS.md': `${TIDY['AGENTS.md']}\nSee [a](src/a.js) and [b](src/b.js).\n` });
  for (const name of ['a', 'b']) {
    git(root, 'checkout', '--quiet', '-b', name, 'main');
    writeFiles(root, { [`src/${name}.js`]: 'export {};\n' });
    run([root, '--prune-baseline']);
    commit(root, {});
  }
  git(root, 'merge', '--quiet', '--no-edit', 'a');
  assert.not.match(textOf(root), DEAD_REFERENCE);
  assert.is(run([root]).status, 0);
});

test('a missing, damaged or newer baseline is refused, and never overwritten', () => {
  assert.match(run([createFolder(TIDY), '--baseline', 'absent.jsonl']).stderr, 'does not exist');
  const damaged = {
    '{"format":"fluency-lint-baseline","formatVersion":2}\n': 'Upgrade',
    '{"format":"fluency-lint-baseline","formatVersion":"1"}\n': 'must be the number 1',
    '{"format":"fluency-lint-baseline","formatVersion":1}\n{"id":"1.1","level":3,"scope":1}': `${FILE}:2: the scope`,
    '\n<<<<<<< HEAD\n': `${FILE}:2: a merge conflict`,
  };
  for (const [content, cause] of Object.entries(damaged)) {
    const root = createFolder({ ...TIDY, [FILE]: content });
    const { status, stderr } = run([root, '--update-baseline']);
    assert.equal([status, textOf(root)], [2, content]);
    assert.match(stderr, cause);
  }
});

test('a repository cannot point the baseline outside itself', () => {
  const root = createRepository({ ...TIDY, [FILE]: { symlink: join(createFolder({ a: '' }), 'a') } });
  assert.match(run([root, '--update-baseline']).stderr, 'inside the repository');
});

test.run();
