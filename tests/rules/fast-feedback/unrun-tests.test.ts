import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/fast-feedback/unrun-tests/rule.js';
import { guide, TESTED, workflow } from '../../support/validation.js';

new RuleTester({ test }).run('fast-feedback/unrun-tests', rule, {
  valid: [
    { name: 'a guide runs them', files: { ...TESTED, ...guide('pytest') } },
    { name: 'CI runs them', files: { ...TESTED, ...workflow('ci', 'run: pytest') } },
    { name: 'an unknown program may run them', files: { ...TESTED, ...workflow('ci', 'run: acme test') } },
    { name: 'a variable may run them', files: { ...TESTED, ...workflow('ci', 'run: $COMMAND') } },
    { name: 'there are none', files: { ...TESTED, 'tests/test_sum.py': '' } },
  ],
  invalid: [
    {
      name: 'CI only lints',
      files: { ...TESTED, ...workflow('ci', 'uses: actions/checkout@v4', 'run: ruff check .') },
      findings: [{ messageId: 'unrun', path: 'tests/test_sum.py', line: 1, includes: 'pytest' }],
    },
    {
      name: "only another language's tests are run",
      files: {
        ...TESTED,
        'web/package.json': '{ "scripts": { "test": "jest" } }',
        'web/a.test.js': "it('a', () => check());",
      },
      findings: [{ messageId: 'unrun', path: 'tests/test_sum.py' }],
    },
  ],
});

test.run();
