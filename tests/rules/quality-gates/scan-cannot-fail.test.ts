import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/quality-gates/scan-cannot-fail.js';
import { tolerated, workflow } from '../../support/quality-gates.js';

new RuleTester({ test }).run('scan-cannot-fail', rule, {
  valid: [
    {
      name: 'a report that an input of an action asks for',
      files: workflow([
        'uses: google/osv-scanner-action/osv-scanner-action@v2\n        continue-on-error: true\n        with: { scan-args: "-r --output=found.json ." }',
      ]),
    },
    { name: 'a step that raises a warning', files: workflow(['cargo audit || echo "::warning::Look at the audit"']) },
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
