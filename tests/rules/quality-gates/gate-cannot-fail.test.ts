import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/quality-gates/gate-cannot-fail/rule.js';
import { scripts, tolerated, workflow } from '../../support/quality-gates.js';

new RuleTester({ test }).run('gate-cannot-fail', rule, {
  valid: [
    { name: 'a step of automatic repair', files: workflow([`name: Autofix\n        ${tolerated('mypy .')}`]) },
    {
      name: 'a task that is described as informational',
      files: { ...workflow(['make types']), Makefile: 'types: ## Shows type errors (informational)\n\t-mypy .\n' },
    },
    {
      name: 'a comment that calls it non-blocking',
      files: workflow(['run: mypy .\n        continue-on-error: true # non-blocking']),
    },
    { name: 'a pipe with pipefail', files: workflow(['run: mypy . | tee log\n        shell: bash']) },
    { name: 'the tool gates in another step', files: workflow(['mypy extras || true', 'mypy .']) },
    { name: 'a report', files: workflow(['npx eslint --format json . || true']) },
    {
      name: 'a step that is named optional',
      files: workflow([`name: Optional types\n        ${tolerated('mypy .')}`]),
    },
    { name: 'a fix mode', files: workflow(['ruff check --fix || true']) },
    { name: 'a handler that fails', files: workflow(['mypy . || exit 1']) },
    { name: 'a scheduled job', files: workflow(['mypy . || true'], 'schedule') },
    { name: 'a forgiving run beside a strict one', files: workflow(['flake8 --select=E9', 'flake8 --exit-zero']) },
    { name: 'output that goes on to be judged', files: workflow(['ruff check --exit-zero > found.txt']) },
  ],
  invalid: [
    { name: 'continue-on-error', files: workflow([tolerated('mypy .')]), findings: [{ messageId: 'masked', line: 7 }] },
    { name: 'a pipe', files: workflow(['go vet ./... | tee log']), findings: [{ messageId: 'piped' }] },
    {
      name: 'inside a script',
      files: { ...workflow(['npm test']), ...scripts({ test: 'vitest run || true' }) },
      findings: [{ messageId: 'masked', path: 'package.json', includes: 'vitest' }],
    },
    {
      name: 'one cause twice',
      files: workflow(['mypy . || true', 'ruff check || true']),
      findings: [{ messageId: 'masked', includes: '`mypy` and `ruff check`' }],
    },
    {
      name: 'a flag',
      files: workflow(['ruff check --exit-zero']),
      findings: [{ messageId: 'masked', includes: '--exit-zero' }],
    },
    {
      name: 'the only tests also write a report',
      files: workflow(['pytest --cov-report=xml || true']),
      findings: [{ messageId: 'masked' }],
    },
    {
      name: 'a dash in a recipe',
      files: { Makefile: 'lint:\n\t-ruff check\n', ...workflow(['make lint']) },
      findings: [{ messageId: 'masked', path: 'Makefile' }],
    },
    {
      name: 'a closing exit 0',
      files: workflow(['run: |\n          set +e\n          mypy .\n          exit 0']),
      findings: [{ messageId: 'masked', includes: 'exit 0' }],
    },
    {
      name: 'a task that CI does not run',
      files: scripts({ test: 'jest || true' }),
      findings: [{ messageId: 'maskedTask' }],
    },
  ],
});

test.run();
