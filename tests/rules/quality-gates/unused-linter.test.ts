import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/quality-gates/unused-linter/rule.js';
import { ELSEWHERE, scripts, workflow } from '../../support/quality-gates.js';

const ESLINT = { 'eslint.config.js': 'export default [{ rules: { eqeqeq: "error" } }];\n' };

new RuleTester({ test }).run('unused-linter', rule, {
  valid: [
    {
      name: 'a check in CI that could not be opened',
      files: { ...ESLINT, ...workflow(['make style-check']), Makefile: 'include $(SHARED)/rules.mk\n' },
    },
    { name: 'a script runs it', files: { ...ESLINT, ...scripts({ lint: 'eslint .' }) } },
    { name: 'a framework runs it', files: { ...ESLINT, ...scripts({ lint: 'next lint' }) } },
    { name: 'guidance spells it out', files: { ...ESLINT, 'CONTRIBUTING.md': '```sh\nnpx eslint .\n```\n' } },
    { name: 'an unknown action names it', files: { ...ESLINT, ...workflow(['uses: acme/eslint-action@v1']) } },
    { name: 'a bundle of linters', files: { ...ESLINT, ...workflow(['uses: super-linter/super-linter@v7']) } },
    { name: 'CI kept elsewhere', files: { ...ESLINT, ...ELSEWHERE } },
    { name: 'a formatter for editors', files: { '.prettierrc': '{ "semi": false }\n' } },
    { name: 'a fixture', files: { 'tests/fixtures/a/.flake8': '[flake8]\nignore = E1\n' } },
  ],
  invalid: [
    {
      name: 'only a dependency',
      files: { ...ESLINT, 'package.json': '{ "scripts": { "test": "vitest" }, "devDependencies": { "eslint": "9" } }' },
      findings: [{ messageId: 'neverRun', path: 'eslint.config.js', includes: 'ESLint' }],
    },
    {
      name: 'its step is commented out',
      files: { 'mypy.ini': '[mypy]\nstrict = True\n', ...workflow(['pytest\n      # - run: mypy .']) },
      findings: [{ messageId: 'neverRun', path: 'mypy.ini' }],
    },
    {
      name: 'only installed',
      files: { 'ruff.toml': 'line-length = 99\n', ...workflow(['pip install ruff', 'pytest # ruff comes later']) },
      findings: [{ messageId: 'neverRun' }],
    },
  ],
});

test.run();
