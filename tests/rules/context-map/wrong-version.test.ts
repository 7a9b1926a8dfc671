import assert from 'node:assert/strict';
import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/context-map/wrong-version/rule.js';
import { findingsAt, repositoryWith, verdictsOf } from '../../support/history.js';

const go = (text) => ({ 'AGENTS.md': text, 'go.mod': 'module example.com/shop\n\ngo 1.25.5\n' });
const manifest = (fields) => ({ 'package.json': JSON.stringify({ name: 'shop', ...fields }, null, 2) });
const node = (text, fields) => ({ 'AGENTS.md': text, ...manifest(fields) });
const disagrees = (includes) => [{ messageId: 'disagrees', line: 1, includes }];

new RuleTester({ test }).run('wrong-version', rule, {
  valid: [
    ...[
      'Requires Go 1.25+.',
      'Use Go 1.26 or later.',
      'Go 1.22 changed how loop variables work.',
      'Use the `slices` package (Go 1.21+).',
      'Loop variables are safe since Go 1.22.',
      'We dropped support for old releases: Go 1.22.',
    ].map((text) => ({ name: text, files: go(text) })),
    {
      name: 'one of several modules allows it',
      files: { ...go('Needs Go 1.22+.'), 'sdk/go.mod': 'module a\n\ngo 1.22\n' },
    },
    { name: 'a pin says nothing of a minimum', files: { ...node('Requires Node 18+.', {}), '.nvmrc': '22\n' } },
    { name: 'a standard', files: node('- UUID v4', { dependencies: { uuid: '^11.0.0' } }) },
    { name: 'a server', files: node('- Redis 7.2.4', { dependencies: { redis: '^4.0.0' } }) },
    { name: 'the same major version', files: node('- zod ^4.1', { dependencies: { zod: '^4.3.0' } }) },
  ],
  invalid: [
    { name: 'an entry of a list', files: go('- **Language:** Go 1.24+ (modules)'), findings: disagrees('1.25.5') },
    {
      name: 'a range',
      files: node('Requires Node.js >= 18.', { engines: { node: '>=20' } }),
      findings: disagrees('>=20'),
    },
    { name: 'a pin', files: { ...node('- Runtime: Node 20', {}), '.nvmrc': '22\n' }, findings: disagrees('.nvmrc') },
    {
      name: 'a package',
      files: node('- zod ^3.x', { dependencies: { zod: '^4.3.0' } }),
      findings: disagrees('^4.3.0'),
    },
  ],
});

test('a version that the manifest once had is the package’s, and is fixed as precisely as it was written', async () => {
  const start = node('- Tailwind CSS v3\n', { dependencies: { tailwindcss: '^3.4.0' } });
  const [finding] = await findingsAt(
    rule,
    repositoryWith(start, manifest({ dependencies: { tailwindcss: '^4.1.0' } })),
  );
  assert.deepEqual([finding.suspected, finding.fix.from, finding.fix.to], [undefined, '3', '4']);
});

test('the project’s own version, and an image, once their files have moved on', async () => {
  const text = 'Current version: 0.8.1\n\nIt builds on `node:20-alpine`.\n\nAdded in 0.7.0.\n';
  const start = { ...node(text, { version: '0.8.1' }), Dockerfile: 'FROM node:20-alpine\n' };
  const root = repositoryWith(start, { ...manifest({ version: '0.9.0' }), Dockerfile: 'FROM node:22-alpine\n' });
  assert.deepEqual(verdictsOf(await findingsAt(rule, root)), ['disagrees 1', 'disagrees 3']);
});

test('an image tag that the file passed between two versions that are read', async () => {
  const start = {
    'AGENTS.md': 'It builds on `node:21-alpine`.\n',
    ...manifest({}),
    Dockerfile: 'FROM node:20-alpine\n',
  };
  const root = repositoryWith(start, { Dockerfile: 'FROM node:22-alpine\n' });
  assert.deepEqual(verdictsOf(await findingsAt(rule, root)), ['disagrees 1']);
});

test.run();
