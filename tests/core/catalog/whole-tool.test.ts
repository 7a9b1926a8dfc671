import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { toPack } from '../../../core/config/packs.js';
import { suppressionsOf } from '../../../rules/quality-gates/shared/suppressions.js';
import { factsOf } from '../../support/facts.js';

const SIEVE = {
  title: 'Sieve',
  rows: [
    { command: 'sieve check', effects: ['lint'] },
    { command: 'acme/sieve-action', effects: [], standsFor: () => ['sieve', 'check'] },
  ],
  settings: { check: 'sieve check', places: ['sieve.toml', 'pyproject.toml:tool.sieve'] },
  hookIds: { 'sieve check': ['sift'] },
  suppression: {
    marker: '# sieve: off',
    pattern: /# sieve: off/,
    blanket: /off$/,
    extensions: ['.py'],
    remedy: 'Set `strict`',
  },
  audits: { '# sieve: off': /^strict = true/ },
};

const packOf = (tool) => toPack({ name: 'acme', tools: [tool] }, 'acme.js').plugin;
const factsWithSieve = (files) => factsOf(files, { plugins: [packOf(SIEVE)] });

const project = (settings) => ({
  'pyproject.toml': `[project]\nname = "till"\n\n[tool.sieve]\n${settings}\n`,
  Makefile: 'lint:\n\tsieve check\n',
  'till/pay.py': 'import os  # sieve: off\nimport re  # sieve: off unused\n',
});

test('the settings and the rows of a pack’s tool are found', async () => {
  const { checks } = await factsWithSieve(project('depth = 2'));
  assert.equal(
    checks.configured().map(({ title, location }) => [title, location.path]),
    [['Sieve', 'pyproject.toml']],
  );
  assert.equal(
    checks.all.map(({ title }) => title),
    ['sieve check'],
  );
});

test('its published hook stands for its command', async () => {
  const hooks = 'repos:\n  - repo: https://example.com/sieve\n    rev: v1\n    hooks:\n      - id: sift\n';
  const { checks } = await factsWithSieve({ '.pre-commit-config.yaml': hooks });
  assert.equal(
    checks.all.map(({ title, stage }) => [title, stage]),
    [['sieve check', 'hook']],
  );
});

test('its comments are counted, and its settings can audit them', async () => {
  const [loose] = suppressionsOf(await factsWithSieve(project('depth = 2')));
  assert.equal([loose.places.length, loose.blanket.length, loose.audit], [2, 1, undefined]);
  const [strict] = suppressionsOf(await factsWithSieve(project('strict = true')));
  assert.is(strict.audit.title, 'strict = true');
});

test('a mistake in it is named', () => {
  assert.throws(() => packOf({ ...SIEVE, title: undefined }), /tools\.0\.title: it must be text/);
  assert.throws(
    () => packOf({ ...SIEVE, settings: { check: 'sieve' } }),
    /tools\.0\.settings\.places: it must be a list/,
  );
  assert.throws(() => packOf({ ...SIEVE, audits: { x: 'strict' } }), /tools\.0\.audits\.x: it must be a pattern/);
  assert.throws(() => packOf({ ...SIEVE, rows: [{ command: 'sieve', effects: ['lnt'] }] }), /no effect "lnt"/);
});

test.run();
