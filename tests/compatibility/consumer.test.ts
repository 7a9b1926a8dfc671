import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { transformSync } from 'esbuild';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { findingsOf, PROJECT_ROOT, run } from '../support/cli.js';
import { createFolder } from '../support/repository.js';
import { assertValid } from '../support/schemas.js';

// The consumer imports the built package by its name. tests/system/package.test.ts checks its types.
const source = readFileSync(join(import.meta.dirname, 'consumer.ts'), 'utf8');
const home = createFolder({
  'consumer.mjs': transformSync(source, { loader: 'ts' }).code,
  'node_modules/fluency-lint': { symlink: PROJECT_ROOT },
});
const url = pathToFileURL(join(home, 'consumer.mjs')).href;
const consumer = await import(url);

const root = createFolder({
  'fluency.config.mjs': `export { config as default } from ${JSON.stringify(url)};`,
  Makefile: 'lint:\n\truff check . || true\n\tshellcheck *.sh || true\n',
});

consumer.addTests(test);

test('the consumer scans with its own rule, option and blocker', async () => {
  const report = await consumer.reportOn(root);
  assertValid('report', JSON.parse(JSON.stringify(report)));
  assert.equal(
    findingsOf(report, 'shop/masked').map(({ message, severity, location }) => [message, severity, location.line]),
    [
      ['ruff check cannot fail.', 'warn', 2],
      ['shellcheck cannot fail.', 'warn', 3],
    ],
  );
  assert.is(report.blockers.find(({ id }) => id === 'shop/tests').cap, 2);
});

test('the command uses the consumer’s formatter', async () => {
  const { findings } = await consumer.reportOn(root);
  assert.is(run([root, '--trust', '--format', 'shop/count']).stdout, String(findings.length));
});

test.run();
