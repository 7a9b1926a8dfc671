import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readHistory } from '../../cli/project/history.js';
import { createFolder } from '../support/repository.js';
import { failureOf, reportOf, TIDY } from '../support/samples.js';

test('names each report after its file, by path where names repeat', async () => {
  const report = await reportOf(TIDY);
  const root = createFolder({ 'a/r.json': JSON.stringify(report), 'b/r.json': `\ufeff${JSON.stringify(report)}` });
  const files = [join(root, 'a/r.json'), join(root, 'b/r.json')];
  const [only] = readHistory(files.slice(1), '');
  assert.equal([only.label, only.score, only.level], ['r', report.score, report.ladder.level]);
  assert.equal(
    readHistory(files, '').map(({ label }) => label),
    files,
  );
});

test('refuses what is no scored report of the same folder', async () => {
  const report = await reportOf(TIDY);
  const root = createFolder({
    cut: JSON.stringify(report).slice(0, 50),
    unscored: JSON.stringify({ ...report, score: null, ladder: null }),
    marked: JSON.stringify({ ...report, score: '"><b>' }),
    other: JSON.stringify({ ...report, scope: 'api' }),
  });
  const causes = { cut: 'not a report', unscored: 'no score', marked: 'no score', other: 'another', gone: 'not exist' };
  for (const [name, cause] of Object.entries(causes)) {
    assert.match(await failureOf(() => readHistory([join(root, name)], '')), cause);
  }
});

test.run();
