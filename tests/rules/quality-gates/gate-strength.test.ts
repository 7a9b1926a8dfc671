import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/quality-gates/gate-strength.js';
import { ELSEWHERE, ON_MAIN, PYTHON, scripts, tolerated, workflow } from '../../support/quality-gates.js';

const BRANCH_RULES = {
  '.github/settings.yml': `branches:
  - name: main
    protection:
      required_status_checks: { strict: true, contexts: [verify] }
      required_pull_request_reviews: { required_approving_review_count: 1 }
`,
};
const GATED = { ...PYTHON, ...workflow(['ruff check .']) };
const AUDITED = { 'ruff.toml': '[lint]\nselect = ["F", "RUF100"]\n' };

new RuleTester({ test }).run('gate-strength', rule, {
  levels: [
    { name: 'only tests', files: workflow(['pytest']), level: 1 },
    { name: 'an optional command', files: scripts({ lint: 'eslint .' }), level: 2, next: 'proposed changes' },
    { name: 'a git hook', files: { '.husky/pre-commit': 'npx eslint .\n' }, level: 2, next: 'local hook' },
    { name: 'a tolerated step', files: workflow([tolerated('ruff check .')]), level: 2, next: 'cannot fail' },
    { name: 'a tool that exits 0', files: workflow(['flake8 --exit-zero']), level: 2 },
    {
      name: 'CI kept elsewhere',
      files: { ...scripts({ lint: 'eslint .' }), ...ELSEWHERE },
      level: 2,
      partial: 'another repository',
    },
    { name: 'a list that nothing tests', files: workflow(['gofmt -l .']), level: 2 },
    { name: 'a list that must be empty', files: workflow(['test -z "$(gofmt -l .)"']), level: 4 },
    { name: 'the test command', files: scripts({ test: 'eslint . && vitest run' }), level: 3 },
    { name: 'after the merge', files: workflow(['ruff check .'], ON_MAIN), level: 3 },
    { name: 'before the merge', files: GATED, level: 4, evidence: ['.github/workflows/ci.yml'] },
    { name: 'branch rules without an audit', files: { ...GATED, ...BRANCH_RULES }, level: 4, next: 'suppressions' },
    { name: 'an audit without branch rules', files: { ...GATED, ...AUDITED }, level: 4, next: 'required' },
    { name: 'both', files: { ...GATED, ...BRANCH_RULES, ...AUDITED }, level: 5, evidence: ['ruff.toml'] },
  ],
});

test.run();
