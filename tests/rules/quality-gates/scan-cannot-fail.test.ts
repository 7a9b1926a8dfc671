import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/quality-gates/scan-cannot-fail.js';
import { tolerated, workflow } from '../../support/quality-gates.js';

new RuleTester({ test }).run('scan-cannot-fail', rule, {
  valid: [
    { name: 'annotations', files: workflow(['zizmor --format=github --no-exit-codes .']) },
    { name: 'a scanner that raises alerts', files: workflow(['uses: github/codeql-action/analyze@v3']) },
    { name: 'a report', files: workflow(['gosec -fmt sarif ./... || true']) },
    { name: 'a stricter run gates', files: workflow(['npm audit || true', 'npm audit --audit-level=high']) },
    { name: 'a linter', files: workflow(['mypy . || true']) },
  ],
  invalid: [
    {
      name: '|| true',
      files: workflow(['pip-audit || true']),
      findings: [{ messageId: 'masked', includes: 'pip-audit' }],
    },
    { name: 'continue-on-error', files: workflow([tolerated('gitleaks git')]), findings: [{ messageId: 'masked' }] },
    { name: 'a flag', files: workflow(['bandit -r . --exit-zero']), findings: [{ messageId: 'masked' }] },
  ],
});

test.run();
