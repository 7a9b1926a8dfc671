import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { RuleTester } from '../../../core/index.js';
import { summarizeLayers } from '../../../rules/fast-feedback/validation-layers/layers.js';
import rule from '../../../rules/fast-feedback/validation-layers/rule.js';
import { factsOf } from '../../support/facts.js';
import { guide, TESTED, workflow } from '../../support/validation.js';

const THREE = { ...TESTED, 'tests/e2e/test_cli.py': 'def test_starts():\n    assert run() == 0\n' };

new RuleTester({ test }).run('fast-feedback/validation-layers', rule, {
  levels: [
    { name: 'a script that only echoes', files: { 'package.json': '{ "scripts": { "test": "echo ok" } }' }, level: 1 },
    {
      name: 'a runner without tests',
      files: { ...TESTED, 'tests/test_sum.py': '', ...guide('pytest') },
      level: 1,
      signals: { tests: false },
    },
    {
      name: "a runner with only another language's tests",
      files: { 'tests/test_sum.py': TESTED['tests/test_sum.py'], Makefile: 'test:\n\tjest\n' },
      level: 1,
    },
    {
      name: "a package gets the root's linter, but not a sibling's tests",
      files: {
        'a/pyproject.toml': TESTED['pyproject.toml'],
        'a/test_a.py': TESTED['tests/test_sum.py'],
        'b/pyproject.toml': TESTED['pyproject.toml'],
        ...guide('ruff check .', 'pytest'),
      },
      scope: 'b',
      level: 2,
      signals: { tests: false },
    },
    {
      name: 'a target that Automake writes',
      files: {
        'Makefile.am': 'TESTS = tests/sum\n',
        'tests/sum.c': 'int main() { assert(sum(1, 2) == 3); }',
        ...guide('make check'),
      },
      level: 2,
    },
    { name: 'tests alone', files: TESTED, level: 2, next: 'linter', signals: { tests: true } },
    { name: 'static checks alone', files: guide('ruff check .', 'mypy .'), level: 2, next: 'tests' },
    {
      name: 'layers that only run together',
      files: { ...TESTED, Makefile: 'check:\n\truff check .\n\tpytest\n' },
      level: 2,
      next: 'static checks',
    },
    { name: 'an audit is no layer', files: { ...TESTED, ...guide('pip-audit') }, level: 2 },
    {
      name: 'a job that only renames the one suite',
      files: { ...TESTED, ...workflow('integration', 'run: pytest') },
      level: 2,
    },
    {
      name: 'a linter as a CI step',
      files: { ...TESTED, ...workflow('ci', 'run: ruff check .') },
      level: 3,
      evidence: ['tests/test_sum.py'],
    },
    {
      name: 'a strict compiler on the way to the tests does not join the layers',
      files: {
        'build.gradle': "apply plugin: 'checkstyle'\ncompileJava { options.compilerArgs << '-Werror' }\n",
        'src/test/java/SumTest.java': 'class SumTest { @Test void adds() { check(); } }',
        ...guide('gradle checkstyleMain'),
      },
      level: 3,
    },
    {
      name: 'shell tests behind a target',
      files: {
        Makefile: 'test:\n\t./tests/cli.sh\nlint:\n\tshellcheck cli\n',
        'tests/cli.sh': '#!/bin/sh\n./cli || exit 1\n',
      },
      level: 3,
    },
    {
      name: 'three layers that guidance leaves out',
      files: { ...THREE, ...guide('pytest', 'ruff check .'), ...workflow('ci', 'run: pytest tests/e2e') },
      level: 3,
      next: 'Guidance gives no separate command',
    },
    {
      name: 'three layers in guidance',
      files: { ...THREE, ...guide('pytest', 'ruff check .', 'pytest tests/e2e') },
      level: 4,
    },
    { name: 'a task for database tests', level: 3, files: { ...TESTED, Makefile: 'test-db:\n\tpytest -m slow\n' } },
    {
      name: 'a task for unit tests that names what it leaves out',
      level: 2,
      files: { ...TESTED, Makefile: 'test-unit:\n\tpytest --without integration\n' },
    },
    { name: 'tests of a database module', level: 2, files: { ...TESTED, Makefile: 'test-source-db:\n\tpytest\n' } },
    { name: 'end2end', level: 3, files: { ...TESTED, Makefile: 'end2end:\n\tcurl --fail localhost:8000\n' } },
    {
      name: 'a harness that is compiled first',
      level: 2,
      files: {
        'package.json': '{ "scripts": { "test": "node ./out/test/runTest.js" } }',
        'src/test/sum.test.ts': "test('adds', () => check(1));\n",
      },
    },
    {
      name: 'a makefile that loops over shell tests',
      level: 2,
      evidence: ['regress/wrap.sh'],
      files: {
        'regress/Makefile': 'all:\n\tfor test in *.sh; do sh "$$test" || exit 1; done\n',
        'regress/wrap.sh': '#!/bin/sh\n../wrap || exit 1\n',
      },
    },
    {
      name: 'an Automake project that declares no tests',
      level: 1,
      files: {
        'configure.ac': 'AC_INIT([a], [1])\n',
        'Makefile.am': 'bin_PROGRAMS = a\n',
        'tests/wrap.sh': '#!/bin/sh\n../wrap || exit 1\n',
      },
    },
    { name: 'a smoke job', level: 3, files: { ...TESTED, ...workflow('smoke', 'run: curl --fail localhost:8000') } },
    {
      name: 'a smoke job that only downloads',
      level: 2,
      files: { ...TESTED, ...workflow('smoke', 'run: curl -O https://example.com/a') },
    },
    { name: 'one run over all the folders', level: 2, files: { ...THREE, ...guide('pytest tests/ tests/e2e/') } },
    {
      name: 'a Tcl suite',
      level: 2,
      files: {
        runtest: '#!/bin/sh\ntclsh8.6 tests/test_helper.tcl\n',
        'tests/test_helper.tcl': 'source unit/sum.tcl\n',
        'tests/unit/sum.tcl': 'test {adds} {\n  assert_equal 3 [sum 1 2]\n}\n',
      },
    },
    {
      name: 'Clojure',
      level: 2,
      files: { 'test/sum_test.clj': '(deftest adds (is (= 3 (sum 1 2))))\n', ...guide('lein test') },
    },
    {
      name: 'a layer whose folder is absent',
      level: 3,
      files: { ...TESTED, ...guide('ruff check', 'pytest', 'pytest tests/integration') },
    },
    {
      name: 'a browser runner without browser tests',
      level: 3,
      files: {
        'package.json': '{}',
        'a.test.js': "test('a', () => check(a));\n",
        ...guide('npx eslint .', 'npx jest', 'npx playwright test'),
      },
    },
  ],
});

test('a command that guidance forbids is not the one shown', async () => {
  const facts = await factsOf({
    ...TESTED,
    Makefile: 'test:\n\tpytest -q\n',
    'AGENTS.md': '# Checks\n\nNever run `pytest` directly. Use `make test`.\n',
  });
  assert.is(summarizeLayers(facts)[0].run.command.text, 'make test');
});

async function layersOf(files) {
  const facts = await factsOf(files);
  return Object.fromEntries(summarizeLayers(facts).map((summary) => [summary.layer, summary]));
}

test('a browser suite with its own manifest is no test input', async () => {
  const layers = await layersOf({
    'test/e2e/cloud/package.json': '{"scripts":{"test":"playwright test"}}',
    'test/e2e/cloud/playwright.config.ts': 'export default {};\n',
    'test/e2e/cloud/login.spec.ts': "test('logs in', () => { expect(logIn()); });\n",
  });
  assert.ok(layers['end-to-end']);
});

test('a test program that is compiled and then started runs tests', async () => {
  const layers = await layersOf({
    'unit/test_sum.c': 'int test_sum(void) { assert(sum(1)); }\n',
    Makefile:
      'unit-tests: unit/test_sum.c\n\tcc -o unit-tests unit/test_sum.c\ntest-unit: unit-tests\n\t./unit-tests\n',
  });
  assert.is(layers.unit?.run.command.text, 'make test-unit');
});

test('a linter that also repairs describes the static checks', async () => {
  const layers = await layersOf({ Makefile: 'check:\n\truff check .\n', ...guide('hatch fmt --linter') });
  assert.is(layers.static?.described?.path, 'CONTRIBUTING.md');
});

test("the static check of the whole repository is shown before a package's", async () => {
  const layers = await layersOf({
    'package.json': '{"scripts":{"lint:check":"eslint ."}}',
    'packages/a/package.json': '{"scripts":{"lint":"eslint ."}}',
  });
  assert.is(layers.static?.run.command.text, 'npm run lint:check');
});

test.run();
