import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/change-safety/validation-after-merge.js';
import { TESTED_PROJECT, workflow } from '../../support/ci.js';
import { TIDY } from '../../support/samples.js';

const LATE = {
  ...TESTED_PROJECT,
  '.github/workflows/late.yml': workflow('{ push: { branches: [main] } }', ['pytest']),
};
const early = (step) => ({ ...LATE, '.github/workflows/early.yml': workflow('pull_request', [step]) });

new RuleTester({ test }).run('validation-after-merge', rule, {
  valid: [
    {
      name: 'a scheduled audit',
      files: {
        '.github/workflows/audit.yml':
          'on: { schedule: [cron: 0 0 * * *] }\njobs:\n  audit:\n    steps:\n      - run: npm audit\n',
      },
    },
    {
      name: 'a task that is named for tests may start them in a way that cannot be followed',
      files: {
        ...TIDY,
        Rakefile: 'task :spec do\n  SuiteRunner.new.start\nend\n',
        '.github/workflows/ci.yml': TIDY['.github/workflows/ci.yml'].replace('npm test', 'rake spec'),
      },
    },
    { name: 'no CI', files: TESTED_PROJECT },
    { name: 'some tests come first', files: early('pytest tests/test_shop.py') },
    { name: 'a library may test proposals', files: { ...LATE, Jenkinsfile: 'standardBuild()' } },
  ],
  invalid: [
    {
      name: 'CI lints proposed changes, and no longer runs the tests',
      files: { ...TIDY, '.github/workflows/ci.yml': TIDY['.github/workflows/ci.yml'].replace('npm test', 'npm ci') },
      findings: [{ messageId: 'noTests', line: 6, includes: 'eslint' }],
    },
    ...Object.entries({
      'a base branch with an unusual name': '{ push: { branches: [mainline] } }',
      'tests only at night': '{ schedule: [{ cron: "0 0 * * *" }] }',
    }).map(([name, on]) => ({
      name,
      files: { ...TESTED_PROJECT, '.github/workflows/late.yml': workflow(on, ['pytest']) },
      findings: [{ messageId: 'afterMerge' }],
    })),
    {
      name: 'proposals are only labelled',
      files: early('uses: actions/labeler@v5'),
      findings: [{ messageId: 'afterMerge', path: '.github/workflows/late.yml', includes: 'pytest' }],
    },
  ],
});

test.run();
