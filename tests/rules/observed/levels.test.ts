import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { levelOf } from '../../support/cli.js';
import { daysAgo, GOVERNED, record, reportWith } from '../../support/closed-loop.js';

const run = (command, fields = {}) =>
  record('check-run', {
    command,
    directory: '',
    layers: ['static'],
    result: 'passed',
    seconds: 2,
    quick: true,
    ...fields,
  });
const report = (layer, fields = {}) => record('test-report', { layer, tests: 4, failures: 0, skipped: 0, ...fields });
const request = (number, fields = {}) =>
  record('pull-request', {
    number,
    agents: [],
    reviews: [],
    commits: [],
    checks: [],
    paths: [],
    time: daysAgo(20 - number),
    ...fields,
  });
const deployment = (commit, age, environment = 'production') =>
  record('deployment', { environment, commit, result: 'passed', time: daysAgo(age) });
const rules = (fields) => record('branch-rules', { branch: 'main', ...fields });

const failed = (name) => ({ id: 'a', result: 'failed', failedChecks: [name] });
const PASSED = { id: 'b', result: 'passed' };
const REQUIRED = rules({ requiresChecks: true, requiresApproval: true });
const UNPROTECTED = rules({ requiresChecks: false, requiresApproval: false });
const DENIED = record('guard-decision', { decision: 'deny', agent: 'claude-code' });
const COVERAGE = record('coverage', { percent: 80 });
const RULE_CHANGE = request(9, { paths: ['ruff.toml'] });
const LINT_FAILURES = [request(1, { commits: [failed('lint')] }), request(2, { commits: [failed('lint')] })];
const AUTO_FIXED = request(3, { commits: [{ id: 'c', repairedBy: 'autofix-ci[bot]' }] });
const EVERY_LAYER = [run('make lint'), report('unit'), report('integration')];
const GROWTH = record('layer-added', { layer: 'integration' });
const ROLLBACK = record('rollback', { environment: 'production', time: daysAgo(200) });

const without = (...paths) => Object.fromEntries(Object.entries(GOVERNED).filter(([path]) => !paths.includes(path)));
const denying = (rule) => ({ ...GOVERNED, '.claude/settings.json': JSON.stringify({ permissions: { deny: [rule] } }) });

/** The submetric, the level, what the case shows, its records, and its files unless they are the usual ones. */
const CASES = [
  ['1.1', 5, 'guidance edited in a session', [record('guidance-edit', { path: 'AGENTS.md' })]],
  ['1.1', 5, "guidance changed by an agent's request", [request(1, { agents: ['codex'], paths: ['AGENTS.md'] })]],
  ['1.1', 4, "a person's request", [request(1, { paths: ['AGENTS.md'] })]],
  ['1.1', 4, 'an edit to source', [record('guidance-edit', { path: 'shop/api/app.py' })]],
  ['1.1', 4, 'an old edit', [record('guidance-edit', { path: 'AGENTS.md', time: daysAgo(91) })]],
  ['1.1', 4, 'an edit in the future', [record('guidance-edit', { path: 'AGENTS.md', time: daysAgo(-2) })]],
  [
    '1.1',
    3,
    'no routes under it',
    [record('guidance-edit', { path: 'AGENTS.md' })],
    without('docs/testing.md', 'docs/plans/new-price.md'),
  ],
  ['2.1', 5, 'a quick isolated start', [record('cold-start', { isolated: true, seconds: 119 })]],
  ['2.1', 5, 'a prebuilt one', [record('cold-start', { isolated: true, prebuilt: true })]],
  ['2.1', 4, 'a slow start', [record('cold-start', { isolated: true, seconds: 120 })]],
  ['2.1', 4, 'a shared one', [record('cold-start', { isolated: false, seconds: 5 })]],
  ['2.1', 3, 'no definition', [record('cold-start', { isolated: true, seconds: 5 })], without('mise.toml')],
  ['3.1', 5, 'a record of each layer, and growth', [...EVERY_LAYER, GROWTH]],
  ['3.1', 4, 'no growth', EVERY_LAYER],
  [
    '3.1',
    4,
    'a layer with no report',
    [...EVERY_LAYER.slice(0, 2), run('make it', { layers: ['integration'] }), GROWTH],
  ],
  [
    '3.1',
    4,
    'a layer that was all skipped',
    [...EVERY_LAYER.slice(0, 2), report('integration', { skipped: 4 }), GROWTH],
  ],
  ['3.1', 2, 'a failing report', [report('unit', { failures: 1 })]],
  ['3.1', 2, 'a failing run', [run('make test-unit', { layers: ['unit'], result: 'failed' })]],
  ['3.1', 4, 'a failure during work', [run('pytest', { layers: ['unit'], result: 'failed', duringWork: true })]],
  ['3.1', 4, 'a missing tool', [run('make test-unit', { layers: ['unit'], result: 'could-not-run' })]],
  [
    '3.1',
    4,
    'a failure that passed later',
    [report('unit', { failures: 1, time: daysAgo(5) }), run('make test', { layers: ['unit'] })],
  ],
  ['3.2', 5, 'a cache hit', [run('make lint', { cached: true })]],
  ['3.2', 4, 'no cache', [run('make lint')]],
  ['3.2', 3, 'over 30 seconds', [run('make lint', { seconds: 45, cached: true })]],
  ['3.2', 2, 'five minutes', [run('make lint', { seconds: 300 })]],
  ['3.2', 2, 'stopped at a long limit', [run('make lint', { seconds: 150, result: 'timed-out' })]],
  ['3.2', 4, 'stopped at a short limit', [run('make lint', { seconds: 5, result: 'timed-out' })]],
  ['3.2', 3, 'one quick and one slow', [run('make lint'), run('make test-unit', { seconds: 300 })]],
  ['3.2', 4, 'one slow run of a quick command', [run('make lint'), run('make lint', { seconds: 300 })]],
  ['3.2', 4, 'a slow suite that is not offered as quick', [run('make all', { seconds: 300, quick: false })]],
  ['3.2', 2, 'a slow unit report', [report('unit', { seconds: 300 })]],
  [
    '3.2',
    3,
    'a whole suite that is quick',
    [run('make test', { quick: false, layers: ['unit'] })],
    { Makefile: 'test:\n\tpytest\n', 'test_a.py': GOVERNED['tests/unit/test_cart.py'] },
  ],
  ['4.1', 5, 'coverage, and a rule after failures', [COVERAGE, ...LINT_FAILURES, RULE_CHANGE]],
  ['4.1', 5, 'an attested rule update', [COVERAGE, record('rule-update', { path: 'ruff.toml', failures: 3 })]],
  ['4.1', 4, 'no coverage', [...LINT_FAILURES, RULE_CHANGE]],
  ['4.1', 4, 'a single failure', [COVERAGE, LINT_FAILURES[0], RULE_CHANGE]],
  ['4.1', 4, 'a version bump', [COVERAGE, ...LINT_FAILURES, { ...RULE_CHANGE, author: 'renovate[bot]' }]],
  ['4.2', 5, 'required checks and approval', [REQUIRED]],
  ['4.2', 4, 'unknown rules', [rules({})]],
  ['4.3', 5, 'an automatic repair, then a rule', [AUTO_FIXED, RULE_CHANGE]],
  ['4.3', 5, 'an attested one', [record('auto-repair', { time: daysAgo(15) }), RULE_CHANGE]],
  ['4.3', 4, 'a rule before the repair', [{ ...AUTO_FIXED, time: daysAgo(1) }, RULE_CHANGE]],
  ['5.1', 4, 'a denial', [DENIED]],
  [
    '5.1',
    1,
    'a denial with no committed guard',
    [DENIED, record('audit-trail'), REQUIRED],
    without('.claude/settings.json'),
  ],
  ['5.1', 5, 'an audit trail and a second layer', [DENIED, record('audit-trail'), REQUIRED]],
  ['5.1', 4, 'no second layer', [DENIED, record('audit-trail'), UNPROTECTED]],
  ['5.1', 4, 'no audit trail', [DENIED, REQUIRED]],
  ['5.1', 3, 'no decision', [record('audit-trail'), REQUIRED]],
  ['5.2', 4, 'branch rules on the host', [REQUIRED]],
  ['5.2', 5, 'fail, repair, pass and merge', [REQUIRED, request(1, { commits: [failed('test'), PASSED] })]],
  ['5.2', 4, 'merged while failing', [REQUIRED, request(1, { commits: [PASSED, failed('test')] })]],
  ['5.2', 4, 'only paperwork failed', [REQUIRED, request(1, { commits: [failed('license/cla'), PASSED] })]],
  ['5.2', 3, 'a repair with no rules', [request(1, { commits: [failed('test'), PASSED] })]],
  ['5.3', 5, 'a deny rule and a rollback', [ROLLBACK]],
  ['5.3', 5, 'a denied trigger', [ROLLBACK], denying('Bash(git push:*)')],
  ['5.3', 5, 'a return to an earlier commit', [deployment('a', 9), deployment('b', 8), deployment('a', 7)]],
  ['5.3', 4, 'the same commit twice', [deployment('a', 9), deployment('a', 8), deployment('b', 7)]],
  ['5.3', 4, 'a return in staging', ['a', 'b', 'a'].map((commit, index) => deployment(commit, 9 - index, 'staging'))],
  ['5.3', 4, 'nothing denies the release', [ROLLBACK], denying('Bash(rm *)')],
  [
    '5.3',
    5,
    'a hook was seen to stop it',
    [ROLLBACK, { ...DENIED, decision: 'block', operation: 'publish' }],
    denying('Bash(rm *)'),
  ],
];

for (const [id, level, name, records, files] of CASES) {
  test(`${id} is L${level}: ${name}`, async () => assert.is(levelOf(await reportWith(records, files), id), level));
}

const observedIn = ({ findings }) =>
  findings.filter(({ grade }) => grade === 'observed').map(({ messageId }) => messageId);

test('files alone give no level that needs a record', async () => {
  const { submetrics, ladder } = await reportWith([]);
  const levels = ['1.1', '2.1', '3.1', '3.2', '4.1', '4.2', '4.3', '5.1', '5.2', '5.3'].map((id) =>
    levelOf({ submetrics }, id),
  );
  assert.equal(levels, [4, 4, 4, 4, 4, 4, 4, 3, 3, 4]);
  assert.is(ladder.level, 4);
});

test('what was seen to fail or to be slow is one finding', async () => {
  const failing = [report('unit', { failures: 1 }), report('unit', { failures: 2, source: 'other' })];
  assert.equal(observedIn(await reportWith(failing)), ['failing']);
  assert.equal(observedIn(await reportWith([run('make lint', { result: 'failed' })])), ['failing']);
  for (const seconds of [45, 300])
    assert.equal(observedIn(await reportWith([run('make lint', { seconds })])), ['slow']);
});

test('old records are named in the report', async () => {
  const { diagnostics } = await reportWith([{ ...DENIED, time: daysAgo(100) }]);
  assert.ok(diagnostics.some(({ message }) => message.includes('1 record too old')));
});

test('work that lands on the base branch holds Change Safety at 59', async () => {
  const safetyWith = async (direct) => {
    const result = await reportWith([DENIED, record('base-commits', { branch: 'main', commits: 20, direct })]);
    return [result.capabilities.at(-1).score, observedIn(result)];
  };
  assert.equal(await safetyWith(10), [59, ['directToBase']]);
  assert.equal(await safetyWith(2), [67.5, []]);
});

test('the host outranks rules that are kept as code, and an unknown answer does not', async () => {
  const protection =
    'required_status_checks:\n        contexts: [verify]\n' +
    '      required_pull_request_reviews:\n        required_approving_review_count: 1';
  const files = {
    ...GOVERNED,
    '.github/settings.yml': `branches:\n  - name: main\n    protection:\n      ${protection}\n`,
  };
  const outcomeWith = async (answer) => {
    const result = await reportWith([answer], files);
    const guardrail = result.guardrails.find(({ ruleId }) => ruleId === 'ax/branch-protection');
    return [levelOf(result, '4.2'), levelOf(result, '5.2'), guardrail.met, observedIn(result).includes('notEnforced')];
  };
  assert.equal(await outcomeWith(rules({})), [5, 4, true, false]);
  assert.equal(await outcomeWith(UNPROTECTED), [4, 3, false, true]);
});

test('checks on pull requests stand for CI that is kept elsewhere, but not for a job that cannot fail', async () => {
  const bare = without('.github/workflows/ci.yml', '.github/workflows/store.yml');
  const levelsWith = async (name, app, files = bare) => {
    const result = await reportWith([request(1, { checks: [{ name, app, result: 'passed' }] })], files);
    return [levelOf(result, '4.2'), levelOf(result, '5.2')];
  };
  assert.equal(await levelsWith('ci/jenkins: lint'), [4, 3]);
  assert.equal(await levelsWith('buildkite/shop'), [2, 3]);
  assert.equal(await levelsWith('license/cla'), [2, 2]);
  const workflow = 'on: pull_request\njobs:\n  lint:\n    runs-on: linux\n    steps:\n      - run: make lint || true\n';
  assert.equal(await levelsWith('lint', 'github-actions', { ...bare, '.github/workflows/ci.yml': workflow }), [2, 2]);
});

test("a package does not answer for another's failure, nor an agent for another's guard", async () => {
  const failure = report('unit', { failures: 1, directory: 'shop/api' });
  assert.equal(observedIn(await reportWith([failure], GOVERNED, { scope: 'shop/billing' })), []);
  const ofCodex = [{ ...DENIED, agent: 'codex' }];
  assert.is(levelOf(await reportWith(ofCodex, GOVERNED, { profile: { agent: 'claude-code' } }), '5.1'), 3);
});

test.run();
