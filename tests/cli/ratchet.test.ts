import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CI } from '../support/changes.js';
import { run, runJson } from '../support/cli.js';
import { posixTest } from '../support/platform.js';
import { commit, createRepository, git } from '../support/repository.js';
import { TIDY } from '../support/samples.js';
import { assertValid } from '../support/schemas.js';

const partialOf = ({ submetrics }) => submetrics.filter(({ status }) => status === 'partial').map(({ id }) => id);

function baselined() {
  const root = createRepository(TIDY);
  assert.is(run([root, '--update-baseline']).status, 0);
  return { root, base: commit(root, {}) };
}

posixTest('an unreadable file that a change adds does not switch the ratchet off', () => {
  const { root, base } = baselined();
  commit(root, { [CI]: null, 'AGENTS.md': null, 'src/AGENTS.md': { symlink: '/nowhere' } });

  const report = runJson([root]);
  assert.equal([report.status, report.baseline.skipped], [1, []]);
  assert.ok(partialOf(report).includes('1.2'));
  for (const id of ['1.1', '2.1', '4.1', '4.2', '5.1', '5.2']) assert.not(partialOf(report).includes(id), id);

  const diff = runJson(['diff', root, '--base', base]);
  assert.is(diff.status, 1);
  assert.match(diff.caveats.join(), '`src/AGENTS.md`, which cannot be read');
});

test('a workflow that cannot be read leaves the levels of guidance alone', () => {
  const report = runJson([createRepository({ ...TIDY, [CI]: Buffer.from([0, 0, 1, 2]) })]);
  assert.ok(partialOf(report).includes('4.2'));
  for (const id of ['1.1', '1.2', '1.3', '5.1']) assert.not(partialOf(report).includes(id), id);
});

test('the ratchet skips what a sparse checkout hides, and every format says so', () => {
  const { root, base } = baselined();
  git(root, 'sparse-checkout', 'set', '--no-cone', '/*', '!/.github');

  const report = runJson([root]);
  assertValid('report', report);
  assert.equal([report.status, report.baseline.drops], [0, []]);
  assert.ok(report.baseline.skipped.some(({ id }) => id === '4.2'));
  for (const format of ['stylish', 'markdown', 'sarif', 'github', 'gitlab', 'html', 'badge', 'tasks']) {
    const text = run([root, '--format', format]).stdout.replace(/\s+/g, ' ');
    assert.match(text, /4\.2 is L\d, and L4 in the baseline; the ratchet skips it/, format);
  }
  // A diff reads those files from the index, and so has nothing to skip.
  const { status, delta, caveats } = runJson(['diff', root, '--base', base]);
  assert.equal([status, delta, caveats], [0, 0, []]);
});

test.run();
