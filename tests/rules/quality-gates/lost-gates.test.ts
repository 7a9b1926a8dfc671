import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/quality-gates/gate-cannot-fail/rule.js';
import { findingsOf, levelOf, runJson } from '../../support/cli.js';
import { PYTHON, scripts, tolerated, workflow } from '../../support/quality-gates.js';
import { createRepository, git } from '../../support/repository.js';

const PATH = '.github/workflows/ci.yml';
const jobs = (list, on = 'pull_request') => ({ ...PYTHON, [PATH]: JSON.stringify({ on, jobs: list }, null, 2) });
const job = (run, more = {}) => ({ 'runs-on': 'ubuntu-latest', steps: [{ run }], ...more });
const onWindows = (run) => jobs({ types: job(run, { 'runs-on': 'windows-2022' }) });
const onEach = (...os) =>
  jobs({ types: job('mypy .\npip list', { 'runs-on': '${{ matrix.os }}', strategy: { matrix: { os } } }) });
const gitlab = (settings, script = 'mypy .') => ({
  ...PYTHON,
  '.gitlab-ci.yml': JSON.stringify({ types: { script, ...settings } }),
});
const watching = (...paths) => jobs({ types: job('mypy .') }, { pull_request: { paths } });
const awaiting = (condition, outputs) =>
  jobs({
    plan: { 'runs-on': 'ubuntu-latest', outputs, steps: [{ id: 'pick', run: 'echo py=true >> $GITHUB_OUTPUT' }] },
    types: job('mypy .', { needs: 'plan', if: condition }),
  });
const filteredBy = (glob) =>
  jobs({
    plan: {
      outputs: { py: '${{ steps.pick.outputs.py }}' },
      steps: [{ id: 'pick', uses: 'dorny/paths-filter@v3', with: { filters: `py: ['${glob}']` } }],
    },
    types: job('mypy .', { needs: 'plan', if: "needs.plan.outputs.py == 'true'" }),
  });
const JUDGE = [{ if: "contains(needs.*.result, 'failure')", run: 'exit 1' }];
const summed = (summary) => jobs({ types: job('mypy .'), done: job('echo done', { needs: ['types'], ...summary }) });
const requiring = (...contexts) => ({
  '.github/settings.yml': JSON.stringify({ branches: [{ protection: { required_status_checks: { contexts } } }] }),
});

const valid = (cases) => Object.entries(cases).map(([name, files]) => ({ name, files }));
const invalid = (messageId, cases) => valid(cases).map((each) => ({ ...each, findings: [{ messageId }] }));

new RuleTester({ test }).run('gates that are lost', rule, {
  valid: valid({
    'PowerShell, with only cmdlets after the check': onWindows('mypy .\nWrite-Host done\necho done'),
    'PowerShell that reads the status': onWindows('mypy .\nif ($LASTEXITCODE) { exit 1 }\npip list'),
    'PowerShell, joined': onWindows('mypy . && pip list'),
    'a matrix that has Linux too': onEach('windows-latest', 'ubuntu-latest'),
    'a pipe whose statuses are read at once': jobs({ types: job('mypy . | tee log\nexit ${PIPESTATUS[0]}') }),
    'a listing that is tested': workflow(['test -z "$(gofmt -l .)"']),
    'a listing that is piped on': workflow(['gofmt -l . | (! grep .)']),
    'a listing before a check of the tree': workflow(['gofmt -l -w .']),
    'a diff that also checks': workflow(['black --diff --check .']),
    'an exit code that the tool does not use': gitlab({ allow_failure: { exit_codes: [137] } }),
    'an exit code that make replaces': {
      ...gitlab({ allow_failure: { exit_codes: 1 } }, 'make types'),
      Makefile: 'types:\n\tmypy .\n',
    },
    'a second run after a failure': workflow(['mypy .', 'run: mypy -v .\n        if: failure()']),
    'a repair that is committed': {
      ...workflow([tolerated('yarn lint'), 'git commit -a']),
      ...scripts({ lint: 'eslint . --fix' }),
    },
    'a filter step with a live path': filteredBy('ledger/**'),
    'one live path among dead ones': watching('lib/**', 'ledger/**'),
    'a pipeline that watches only itself': watching(PATH),
    'a rule without paths after one with dead ones': gitlab({ rules: [{ changes: ['lib/*'] }, { when: 'always' }] }),
    'a branch, where no clone shows the branches': jobs(
      { a: job('mypy .') },
      { pull_request: { branches: ['trunk'] } },
    ),
    'a declared output': awaiting("needs.plan.outputs.py == 'true'", { py: '${{ steps.pick.outputs.py }}' }),
    'an absent output that lets the job run': awaiting("needs.plan.outputs.skip != 'true'"),
    'a condition in braces': awaiting("${{ github.actor == 'a' || github.actor == 'b' }}\n"),
    'a summary that always judges': summed({ if: 'always()', steps: JUDGE }),
    'a last job that nothing shows to be required': summed({}),
    'a summary whose jobs are required too': { ...summed({}), ...requiring('done', 'types') },
  }),
  invalid: [
    ...invalid('laterCommand', {
      'PowerShell by default': onWindows('mypy .\npip list'),
      'PowerShell by name': workflow(['run: mypy .; pip list\n        shell: pwsh']),
      'a matrix of Windows alone': onEach('windows-2022', 'windows-2025'),
      'a script step of Azure': { 'azure-pipelines.yml': 'steps:\n  - script: |\n      mypy .\n      pip list\n' },
      'a package script': { ...workflow(['npm run lint']), ...scripts({ lint: 'eslint .; echo done' }) },
    }),
    ...invalid('piped', {
      'statuses read too late': jobs({ types: job('mypy . | tee log\necho done\nexit ${PIPESTATUS[0]}') }),
      'statuses read in a dead branch': jobs({
        types: job('if ! mypy . | tee log; then\n  exit ${PIPESTATUS[0]}\nfi\necho done'),
      }),
    }),
    ...invalid('onlyPrints', {
      'a listing': workflow(['gofmt -l $(git ls-files)']),
      'a diff': workflow(['black --diff .']),
      'a dry run': workflow(['clang-format --dry-run main.c']),
    }),
    ...invalid('masked', {
      'an allowed exit code': gitlab({ allow_failure: { exit_codes: [1] } }),
      'a soft exit status': {
        '.buildkite/pipeline.yml': 'steps:\n  - command: mypy .\n    soft_fail: [{ exit_status: 1 }]\n',
      },
      'the sole lint step': { ...workflow([tolerated('npm run lint'), 'npm ci']), ...scripts({ lint: 'next lint' }) },
      'a lint step that repairs as it goes': {
        ...workflow([tolerated('yarn lint')]),
        ...scripts({ lint: 'eslint . --fix' }),
      },
      'a member of a parallel group': workflow(['parallel: [{ run: mypy ., continue-on-error: true }]']),
      'a step in the run list of a job': gitlab({ script: undefined, run: [{ name: 'a', script: 'mypy . || true' }] }),
    }),
    ...invalid('afterFailure', {
      'in GitLab': gitlab({ when: 'on_failure' }),
      'in GitHub': workflow(['run: mypy .\n        if: ${{ failure() }}']),
    }),
    ...invalid('noPath', {
      'paths that are gone': watching('lib/**', PATH),
      'a filter step for paths that are gone': filteredBy('lib/**'),
      'paths of Azure': {
        'azure-pipelines.yml': 'trigger: none\npr: { paths: { include: [lib] } }\nsteps: [{ script: mypy . }]\n',
      },
      'changes that are gone': gitlab({ rules: [{ changes: ['lib/**/*'] }] }),
    }),
    ...invalid('noOutput', {
      'an undeclared output': awaiting("needs.plan.outputs.py == 'true'"),
      'an output of a step that is gone': awaiting('needs.plan.outputs.py', { py: '${{ steps.old.outputs.py }}' }),
    }),
    ...invalid('alwaysTrue', {
      'text outside the braces': awaiting("${{ github.actor }} == 'a'"),
      'a choice that is not compared': awaiting("github.actor == 'a' || 'b'"),
    }),
    ...invalid('skippedSummary', {
      'a judge that is skipped': summed({ steps: JUDGE }),
      'a required job that only prints': { ...summed({}), ...requiring('done') },
    }),
    ...invalid('blindSummary', { 'it never looks': { ...summed({ if: 'always()' }), ...requiring('done') } }),
  ],
});

test('CI for a branch is dead only where the clone shows that the branch is gone', () => {
  const root = createRepository(jobs({ types: job('mypy .') }, { pull_request: { branches: ['master'] } }));
  const judge = () => {
    const report = runJson([root]);
    return [findingsOf(report, 'quality-gates/gate-cannot-fail').length, levelOf(report, '4.2')];
  };
  git(root, 'update-ref', 'refs/remotes/origin/main', 'HEAD');
  git(root, 'symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/main');
  assert.equal(judge(), [1, 2]);
  git(root, 'update-ref', 'refs/remotes/origin/master', 'HEAD');
  assert.equal(judge(), [0, 4]);
});

test.run();
