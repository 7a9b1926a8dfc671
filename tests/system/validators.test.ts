import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { PROJECT_ROOT, run } from '../support/cli.js';
import { createFolder } from '../support/repository.js';
import { STALE } from '../support/samples.js';
import { attempt } from './support.js';

test('actionlint accepts every workflow, ours and those in the manual', () => {
  const workflows = ['.github/workflows', 'docs/examples'].flatMap((folder) =>
    readdirSync(join(PROJECT_ROOT, folder)).map((name) => `${folder}/${name}`),
  );
  const { status, output } = attempt(PROJECT_ROOT, [
    'actionlint',
    ...workflows.filter((path) => path.endsWith('.yml')),
  ]);
  assert.equal([status, output], [0, '']);
});

test('actionlint accepts the workflow that init writes, with or without the dependency', () => {
  for (const devDependencies of [{}, { 'fluency-lint': 'file:lint.tgz' }]) {
    const root = createFolder({ ...STALE, 'package.json': JSON.stringify({ devDependencies }) });
    run(['init', '--ci', root]);
    const { status, output } = attempt(root, ['actionlint', '.github/workflows/fluency-lint.yml']);
    assert.equal([status, output], [0, '']);
  }
});

test('the SARIF validator finds no error, by GitHub’s rules or by its own', () => {
  const out = createFolder();
  const odd = { ...STALE, 'my docs/é/AGENTS.md': 'See [a {b}](missing.md).\n', 'package.json': '{' };
  const logs = [odd, {}].map((files, index) => {
    run([createFolder(files), '--preset', 'all', '--format', `sarif:${join(out, `${index}.sarif`)}`]);
    return `${index}.sarif`;
  });
  for (const ruleKind of [[], ['--rule-kind', 'Gh']]) {
    const { output } = attempt(out, ['sarif-multitool', 'validate', ...logs, ...ruleKind], {
      DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
    });
    assert.match(output, '2 files scanned');
    assert.not.match(output, ': error ', output);
  }
});

test.run();
