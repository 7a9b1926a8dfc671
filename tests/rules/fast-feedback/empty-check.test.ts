import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/fast-feedback/empty-check/rule.js';
import { TESTED, workflow } from '../../support/validation.js';

const scripts = (table) => JSON.stringify({ scripts: table });

new RuleTester({ test }).run('fast-feedback/empty-check', rule, {
  valid: [
    { name: 'a placeholder that fails', files: { 'package.json': scripts({ test: 'echo "no tests" && exit 1' }) } },
    { name: "a check made of the shell's own tests", files: { Makefile: 'check:\n\t@test -f LICENSE\n' } },
    { name: "a member's placeholder", files: { ...TESTED, 'web/package.json': scripts({ test: 'echo none' }) } },
    { name: 'a job that only greets', files: workflow('greet', 'run: echo hello') },
    { name: 'a job that hands over to an action', files: workflow('test', 'run: echo start', 'uses: acme/suite@v1') },
    {
      name: 'a job that sums others up',
      files: {
        '.github/workflows/ci.yml':
          'on: pull_request\njobs:\n  check:\n    needs: a\n    steps:\n      - run: echo ok\n',
      },
    },
    {
      name: 'tests in an unknown style',
      files: { 'package.json': scripts({ test: 'mocha' }), 'test/a.js': 'cases.push(1);\n'.repeat(30) },
    },
  ],
  invalid: [
    {
      name: 'placeholders are one finding',
      files: {
        Makefile: 'lint:\n\t@echo "to do; later"\n',
        ...workflow('test', 'uses: actions/checkout@v4', 'run: exit 0'),
      },
      findings: [{ messageId: 'onlyPrints', path: 'Makefile', line: 1, includes: '`make lint` and the CI job "test"' }],
    },
    {
      name: 'a runner with no tests',
      files: { 'package.json': scripts({ test: 'jest --passWithNoTests' }), 'a.test.js': '// later\n' },
      findings: [{ messageId: 'noTests', path: 'package.json', includes: 'jest' }],
    },
    ...[{ 'lint:js': 'echo later' }, { test: 'node -e "process.exit(0)"' }, { test: 'sh idle.sh' }].map((table) => ({
      name: JSON.stringify(table),
      files: { 'package.json': scripts(table), 'idle.sh': 'echo passed\n' },
      findings: [{ messageId: 'onlyPrints' }],
    })),
  ],
});

test.run();
