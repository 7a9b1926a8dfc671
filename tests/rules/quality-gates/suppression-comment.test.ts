import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/quality-gates/suppression-comment.js';

new RuleTester({ test }).run('quality-gates/suppression-comment', rule, {
  valid: [
    { name: 'a fixture may hold anything', files: { 'tests/fixtures/AGENTS.md': '<!-- fluency-lint-disable -->\n' } },
  ],
  invalid: [
    {
      name: 'a comment without a reason',
      files: { 'AGENTS.md': '# Shop\n\n<!-- fluency-lint-disable -->\n' },
      findings: [{ messageId: 'noReason', line: 3 }],
    },
  ],
});

test.run();
