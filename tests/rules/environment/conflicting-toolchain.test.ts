import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/environment/conflicting-toolchain/rule.js';

const node = (pin, range) => ({ '.nvmrc': pin, 'package.json': JSON.stringify({ engines: { node: range } }) });
const python = (pin, range) => ({
  '.python-version': pin,
  'pyproject.toml': `[project]\nrequires-python = "${range}"`,
});
const named = (cases) => cases.map((files) => ({ name: Object.values(files).join(' with '), files }));
const PNPM = { 'package.json': JSON.stringify({ packageManager: 'pnpm@9.0.0' }), 'pnpm-lock.yaml': 'importers:\n' };

new RuleTester({ test }).run('environment/conflicting-toolchain', rule, {
  valid: [
    {
      name: 'an app for the tests, with two lockfiles',
      files: { 'test/app/package.json': '{}', 'test/app/yarn.lock': '# 1\n', 'test/app/package-lock.json': '{}' },
    },
    ...named([
      node('20', '>=20.11'),
      node('v22.1.0', '^20.19 || >= 22'),
      node('22', '20 - 22'),
      node('lts/iron', '>=22'),
      node('20.3.0', '20.x'),
      python('3.13', '>=3.9, <4'),
      python('3.12.4', '~=3.10'),
      python('3.12', '<3.12.5'),
      { '.nvmrc': '22.1.0', '.tool-versions': 'nodejs 22.4.0' },
    ]),
    {
      name: 'a package with its own pin',
      files: { '.nvmrc': '18', 'a/.nvmrc': '22', 'a/package.json': node('', '22')['package.json'] },
    },
    {
      name: 'another manager in another project',
      files: { ...PNPM, 'b/package.json': '{"name":"b"}', 'b/yarn.lock': 'a' },
    },
  ],
  invalid: [
    ...named([
      node('20.1.0', '>=20.11'),
      node('22', '^20'),
      python('3.13', '>=3.9,<3.13'),
      { '.nvmrc': '20', 'mise.toml': '[tools]\nnode = "22"' },
      { '.go-version': '1.21.3', 'go.mod': 'module a\ngo 1.23\n' },
    ]).map((invalid) => ({ ...invalid, findings: [{ messageId: 'runtime' }] })),
    {
      name: 'the lockfile of another manager',
      files: { ...PNPM, 'package-lock.json': '{"packages":{}}' },
      findings: [{ messageId: 'package-manager', includes: 'package-lock.json is for npm' }],
    },
  ],
});

test.run();
