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

const UNSTABLE_RULE = `import type { Facts as Promised } from 'fluency-lint';
import { defineAnalysis } from 'fluency-lint/unstable';

export const unread = defineAnalysis('unread', (facts) => facts.ci.unread().length);
// @ts-expect-error: the manual does not show it.
export const hidden = (facts: Promised) => facts.ci.unread();
`;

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

test('the pack’s own tests pass under node:test', () => {
  const copy = join(consumer(), 'pack');
  cpSync(EXAMPLE, copy, { recursive: true });
  assert.match(execute(copy, ['npm', 'test']), /pass 4/);
});

test('types resolve for a TypeScript consumer, and catch a wrong message id', () => {
  const compilerOptions = { strict: true, module: 'nodenext', noEmit: true, types: [], lib: ['es2023'] };
  writeFiles(consumer(), {
    'typed/tsconfig.json': JSON.stringify({ compilerOptions }),
    'typed/rule.ts': readFileSync(join(PROJECT_ROOT, 'tests/compatibility/consumer.ts'), 'utf8'),
    'typed/unstable.ts': UNSTABLE_RULE,
  });
  assert.is(execute(consumer(), [...toolOf('typescript/bin/tsc'), '--project', 'typed']), '');
});

test('the package exports the unstable API, and lists the libraries that it bundles', () => {
  const script = "import('fluency-lint/unstable').then((api) => console.log(typeof api.defineRunner))";
  assert.is(execute(consumer(), [process.execPath, '--eval', script]).trim(), 'function');

  const list = join(consumer(), 'node_modules/fluency-lint/dist/bundled.cdx.json');
  const { components } = JSON.parse(readFileSync(list, 'utf8'));
  const { version } = JSON.parse(readFileSync(join(PROJECT_ROOT, 'node_modules/yaml/package.json'), 'utf8'));
  assert.is(components.find(({ name }) => name === 'yaml').purl, `pkg:npm/yaml@${version}`);
  assert.ok(components.every(({ licenses }) => licenses[0].expression));
});

test.run();
