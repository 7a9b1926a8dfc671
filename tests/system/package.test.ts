import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { once } from '../../core/collections.js';
import { levelOf, PROJECT_ROOT } from '../support/cli.js';
import { createFolder, writeFiles } from '../support/repository.js';
import { TIDY } from '../support/samples.js';
import { execute, pack } from './support.js';

const EXAMPLE = join(PROJECT_ROOT, 'examples/rule-pack');
const toolOf = (path) => [process.execPath, join(PROJECT_ROOT, 'node_modules', path)];

/** A project outside the checkout, with the product and the example pack installed from their tarballs. */
const consumer = once(() => {
  const folder = createFolder({
    'package.json': '{ "name": "shop", "type": "module", "private": true }',
    '.gitignore': 'node_modules\n',
  });
  execute(folder, ['npm', 'install', '--offline', pack(PROJECT_ROOT), pack(EXAMPLE)]);
  return folder;
});

const lint = (...args) => execute(consumer(), [join(consumer(), 'node_modules/.bin/fluency-lint'), ...args]);

test('the packed command scans a repository', () => {
  assert.is(levelOf(JSON.parse(lint(createFolder(TIDY), '--json')), '4.2'), 4);
});

test('the installed pack brings its rules, preset, readers, tool rows, blocker and formatter', () => {
  writeFiles(consumer(), {
    'conveyor.yml': 'stages:\n  verify:\n    on: review\n    run: [cook check]\n',
    'recipes.toml': 'check = "acme-ci check"\n',
    '.fluencyrc.yaml': 'plugins: [fluency-pack-acme]\nextends: [acme/recommended]\n',
  });
  const report = JSON.parse(lint('--json'));
  const ofPack = (ids) => ids.filter((id) => id.startsWith('acme/')).sort();
  assert.equal(ofPack(report.findings.map(({ ruleId }) => ruleId)), ['acme/job-timeout', 'acme/runbook']);
  const gate = report.submetrics.find(({ id }) => id === '4.2');
  assert.equal([gate.level, gate.evidence[0].chain.map(({ path }) => path)], [4, ['conveyor.yml', 'recipes.toml']]);
  assert.is(levelOf(JSON.parse(lint('--json', '--no-config')), '4.2'), 1);
  assert.match(lint('--format', 'acme/summary'), /^score=[\d.]+ level=\d findings=\d+\n$/);

  writeFiles(consumer(), { 'recipes.toml': 'check = "echo fine"\n' });
  assert.equal(ofPack(JSON.parse(lint('--json')).blockers.map(({ id }) => id)), ['acme/no-security-check']);
});

test('the pack’s own tests pass under node:test, and RuleTester works under Vitest', () => {
  const copy = join(consumer(), 'pack');
  cpSync(EXAMPLE, copy, { recursive: true });
  assert.match(execute(copy, ['npm', 'test']), /pass 4/);

  const source = readFileSync(join(copy, 'test/pack.test.js'), 'utf8');
  writeFiles(copy, { 'test/pack.test.js': source.replace("import { test } from 'node:test';", '') });
  assert.match(execute(copy, [...toolOf('vitest/vitest.mjs'), 'run', '--globals', '--no-color']), '4 passed');
});

test('types resolve for a TypeScript consumer, and catch a wrong message id', () => {
  const compilerOptions = { strict: true, module: 'nodenext', noEmit: true, types: [], lib: ['es2023'] };
  writeFiles(consumer(), {
    'typed/tsconfig.json': JSON.stringify({ compilerOptions }),
    'typed/rule.ts': readFileSync(join(PROJECT_ROOT, 'tests/compatibility/consumer.ts'), 'utf8'),
    'typed/facts.ts': readFileSync(join(PROJECT_ROOT, 'tests/compatibility/facts.ts'), 'utf8'),
  });
  assert.is(execute(consumer(), [...toolOf('typescript/bin/tsc'), '--project', 'typed']), '');
});

test.run();
