import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/fast-feedback/model-review-only.js';
import { TESTED, workflow } from '../../support/validation.js';

const REVIEW = workflow('review', 'uses: actions/checkout@v4', 'uses: anthropics/claude-code-action@v1');

new RuleTester({ test }).run('fast-feedback/model-review-only', rule, {
  valid: [
    { name: 'tests run beside the review', files: { ...TESTED, ...REVIEW, ...workflow('ci', 'run: pytest') } },
    { name: 'a command that cannot be followed', files: { ...REVIEW, ...workflow('ci', 'run: $CHECK') } },
    {
      name: 'an agent that answers comments',
      files: {
        '.github/workflows/a.yml': 'on: issue_comment\njobs:\n  a:\n    steps:\n      - run: claude -p hello\n',
      },
    },
  ],
  invalid: [
    {
      name: 'tests exist, but only the review runs',
      files: { ...TESTED, ...REVIEW },
      findings: [{ messageId: 'onlyReview', line: 7 }],
    },
    {
      name: 'behind the check task',
      files: { Makefile: 'check:\n\tclaude -p "Is this right?"\n' },
      findings: [{ messageId: 'onlyReview' }],
    },
  ],
});

test.run();
