import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { RuleTester } from '../../../core/index.js';
import branchProtection from '../../../rules/ax/branch-protection/rule.js';
import owners from '../../../rules/ax/owners.js';
import tests from '../../../rules/ax/tests.js';
import validation from '../../../rules/ax/validation/rule.js';
import { ELSEWHERE, ON_MAIN, scripts, tolerated, workflow } from '../../support/quality-gates.js';
import { reportOf, TIDY } from '../../support/samples.js';

const tester = new RuleTester({ test });
const REAL_TEST = "test('adds', () => expect(add(1, 1)).toBe(2));\n";
const CODE = { 'src/cart.js': 'export const cart = [];\n', 'lib/tax.js': 'export const tax = 2;\n' };

const forCart = (name, files) => ({ name, files: { ...CODE, ...files }, taskFiles: ['src/cart.js'] });
const failing = (testCase, messageId, more = {}) => ({ ...testCase, findings: [{ messageId, ...more }] });

tester.run('ax/tests', tests, {
  valid: [
    forCart('a test with its name', { 'tests/cart-totals.test.js': REAL_TEST }),
    forCart('a test that imports it', { 'tests/shop.test.js': `import '../src/cart.js';\n${REAL_TEST}` }),
    forCart('a test that reaches it through an index', {
      'src/index.js': "export * from './cart.js';\n",
      'tests/shop.test.js': `import '../src';\n${REAL_TEST}`,
    }),
    {
      name: 'a Python test that is named like a helper',
      files: { 'shop/utils.py': 'RATE = 2\n', 'tests/test_utils.py': 'def test_rate():\n    assert RATE == 2\n' },
      taskFiles: ['shop/utils.py'],
    },
    forCart('a folder of cases with its name', { 'tests/cases/cart/empty.json': '[]', 'tests/all.test.js': REAL_TEST }),
    forCart('a test beside it', { 'src/__tests__/shop.js': REAL_TEST }),
    {
      name: 'inline tests',
      files: {
        'src/lib.rs': '#[cfg(test)]\nmod tests {\n    #[test]\n    fn adds() { assert!(add(1, 1) == 2); }\n}\n',
      },
      taskFiles: ['src/lib.rs'],
    },
    { name: 'a repository without code', files: { 'README.md': '# Notes\n' } },
  ],
  invalid: [
    failing(forCart('a test of something else', { 'tests/tax.test.js': REAL_TEST }), 'noneNear', {
      path: 'src/cart.js',
    }),
    failing(forCart('an empty test', { 'src/cart.test.js': "test('adds', () => {});\n" }), 'noneNear'),
    failing(
      forCart('a namesake in another package', { 'web/package.json': '{"name":"web"}', 'web/cart.test.js': REAL_TEST }),
      'noneNear',
    ),
  ],
});

tester.run('ax/validation', validation, {
  valid: [
    forCart('a usual script', scripts({ lint: 'eslint .' })),
    forCart('a script with a name of its own', scripts({ verify: 'tsc --noEmit' })),
  ],
  invalid: [
    failing(forCart('a check that cannot fail', scripts({ lint: 'eslint . || true' })), 'noCommand'),
    failing(forCart('a runner without tests', scripts({ test: 'vitest run' })), 'noCommand', { path: 'package.json' }),
    failing(forCart('a script that is missing', scripts({ test: 'sh check.sh' })), 'noCommand'),
    failing(
      forCart('a check of another package', { 'lib/package.json': scripts({ lint: 'eslint .' })['package.json'] }),
      'noCommand',
      { includes: 'src/cart.js' },
    ),
  ],
});

tester.run('ax/owners', owners, {
  valid: [
    {
      name: 'owners for a chosen few files',
      files: { ...CODE, 'release.yml': 'a: 1', CODEOWNERS: 'release.yml @ana\n' },
    },
    { name: 'a whole repository without the file', files: CODE },
    { name: 'the file of another host', files: { ...CODE, '.gitea/CODEOWNERS': '.* @ana\n' } },
    forCart('its folder is owned', { CODEOWNERS: '/src/ @ana\n' }),
    forCart('a GitLab section gives the owner', { '.gitlab/CODEOWNERS': '[Shop] @ana\n*.js\n' }),
  ],
  invalid: [
    failing({ name: 'a file that owns nothing', files: { ...CODE, CODEOWNERS: '* ana\n' } }, 'unowned', {
      includes: '`lib/` and `src/`',
    }),
    failing({ name: 'a file in the wrong folder', files: { ...CODE, 'ci/CODEOWNERS': '* @ana\n' } }, 'misplaced'),
    failing({ name: 'a file in lower case', files: { ...CODE, '.github/codeowners': '* @ana\n' } }, 'misplaced'),
    failing(forCart('no file', {}), 'noFile', { includes: 'src/cart.js' }),
    failing(forCart('a later line takes the owner away', { CODEOWNERS: '* @ana\n/src/\n' }), 'unowned'),
    failing(
      { ...forCart('one of two files', { CODEOWNERS: '/src/ @ana\n' }), taskFiles: Object.keys(CODE) },
      'unowned',
      {
        includes: 'owner to `lib/tax.js`',
      },
    ),
  ],
});

tester.run('ax/branch-protection', branchProtection, {
  valid: [
    forCart('a check before merging', workflow(['npx eslint .'])),
    forCart('owners that Prow reads', { OWNERS: 'approvers:\n  - ana\n' }),
    forCart('a workflow that is defined elsewhere', ELSEWHERE),
    forCart('a check that could not be opened', {
      ...workflow(['make check']),
      Makefile: 'include $(SHARED)/rules.mk\n',
    }),
  ],
  invalid: [
    failing(forCart('a check after merging', workflow(['npx eslint .'], ON_MAIN)), 'unprotected'),
    failing(forCart('a check that may fail', workflow([tolerated('npx eslint .')])), 'unprotected'),
    failing(forCart('a job that checks nothing', workflow(['uses: actions/labeler@v5'])), 'unprotected'),
  ],
});

test('an ordinary scan judges the repository as a whole, with graded evidence', async () => {
  const gradesOf = async (files) =>
    (await reportOf(files)).guardrails
      .filter(({ ruleId }) => ruleId.startsWith('ax/'))
      .map(({ met, evidence }) => met && evidence[0].grade);
  assert.equal(await gradesOf(TIDY), ['inspected', 'inspected', false, 'inspected']);
  assert.equal(await gradesOf({ ...CODE, ...ELSEWHERE, CODEOWNERS: '* @ana' }), [
    false,
    false,
    'inspected',
    'declared',
  ]);
});

test('missing owners and branch protection stay out of an ordinary scan', async () => {
  for (const preset of ['recommended', 'strict']) {
    const { findings } = await reportOf({ ...CODE, CODEOWNERS: '* ana\n' }, { presets: [preset] });
    const severities = findings
      .filter(({ ruleId }) => /^ax\/(owners|branch)/.test(ruleId))
      .map((each) => each.severity);
    assert.equal(severities, [], preset);
  }
});

test.run();
