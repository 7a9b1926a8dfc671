import assert from 'node:assert/strict';
import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/context-map/wrong-tool/rule.js';
import { findingsAt, repositoryWith, verdictsOf } from '../../support/history.js';

function manifest(names, scripts = {}) {
  const devDependencies = Object.fromEntries(names.map((name) => [name, '^1.0.0']));
  return { 'package.json': JSON.stringify({ name: 'shop', scripts, devDependencies }, null, 2) };
}
const python = (text) => ({
  'AGENTS.md': text,
  'pyproject.toml': '[project]\nname = "shop"\n\n[tool.ruff]\nline-length = 100\n',
  'shop/cart.py': 'total = 0\n',
});
const BIOME = { 'AGENTS.md': 'Run `npx prettier --check .`.\n', 'biome.json': '{ "linter": { "enabled": true } }' };

new RuleTester({ test }).run('wrong-tool', rule, {
  valid: [
    { name: 'both tools are used', files: { ...BIOME, ...manifest(['@biomejs/biome', 'prettier']) } },
    { name: 'a task runs it', files: { ...BIOME, ...manifest(['@biomejs/biome'], { md: 'npx prettier -w docs' }) } },
    { name: 'a limit for other text', files: python('Commit messages have a line length of 72.') },
    {
      name: 'a limit that may be another language’s',
      files: { ...python('Line length: 80'), 'src/a.go': 'package a\n' },
    },
  ],
  invalid: [
    {
      name: 'another tool',
      files: { ...BIOME, ...manifest(['@biomejs/biome']) },
      findings: [{ messageId: 'replaced' }],
    },
    {
      name: 'a wish in the next item of a list',
      files: python('- 88 character lines, double quotes preferred'),
      findings: [{ messageId: 'setting' }],
    },
    {
      name: 'line length',
      files: python('- 88 character lines'),
      findings: [{ messageId: 'setting', includes: '100' }],
    },
    {
      name: 'indentation',
      files: { 'AGENTS.md': 'Use 2-space indentation.', '.prettierrc': '{ "useTabs": true }', 'src/a.js': 'a();\n' },
      findings: [{ messageId: 'setting', includes: 'tabs' }],
    },
  ],
});

const verdictsAfter = async (text, names, later) =>
  verdictsOf(await findingsAt(rule, repositoryWith({ 'AGENTS.md': text, ...manifest(['zod', ...names]) }, later)));

test('a dropped package, in a command, in prose and in a code span', async () => {
  const text = 'Run `npx jest a.js`.\n\nWe format with Prettier.\n\nDates use `date-fns`.\n';
  const verdicts = await verdictsAfter(text, ['jest', 'prettier', 'date-fns'], manifest(['zod']));
  assert.deepEqual(verdicts, ['dropped 1', 'dropped 3', 'dropped 5']);
});

test('a plain word, a refusal and a package that is still imported are left alone', async () => {
  const text = 'Log each `request`.\n\nNever use `left-pad`.\n\nDates use `date-fns`.\n';
  const later = { ...manifest(['zod']), 'src/a.js': "import 'date-fns';\n" };
  assert.deepEqual(await verdictsAfter(text, ['request', 'left-pad', 'date-fns'], later), []);
});

test.run();
