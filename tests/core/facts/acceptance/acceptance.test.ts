import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { factsAt, factsOf } from '../../../support/facts.js';
import { commit, createFolder, createRepository, git } from '../../../support/repository.js';

async function rulesOf(files) {
  const { branchRules } = (await factsOf(files)).acceptance;
  return branchRules.map(({ requiresChecks, requiresApproval }) => [requiresChecks, requiresApproval]);
}

const ruleset = (enforcement) =>
  JSON.stringify({
    enforcement,
    rules: [{ type: 'pull_request', parameters: { required_approving_review_count: 1 } }],
  });

test('branch rules say what they require', async () => {
  const settings = 'branches: [{ name: main, protection: { required_status_checks: { contexts: [ci] } } }]';
  const terraform = 'resource "github_branch_protection" "main" {\n  required_status_checks {}\n}\n';
  assert.equal(await rulesOf({ '.github/settings.yml': settings }), [[true, false]]);
  assert.equal(await rulesOf({ '.github/rulesets/main.json': ruleset('active') }), [[false, true]]);
  assert.equal(await rulesOf({ 'infra/github.tf': terraform }), [[true, false]]);
  assert.equal(await rulesOf({ '.mergify.yml': 'queue_rules: [merge_conditions: [check-success=ci]]' }), [
    [true, false],
  ]);
});

test('rules that are off or require nothing do not count', async () => {
  assert.equal(await rulesOf({ '.github/rulesets/main.json': ruleset('disabled') }), []);
  assert.equal(await rulesOf({ '.asf.yaml': 'github: { protected_branches: { main: {} } }' }), []);
});

test('requests are counted from history, and a shallow clone is noticed', async () => {
  const root = createRepository({ 'a.txt': 'a' });
  for (const message of ['Add a total (#12)', 'Merge branch x\n\nSee merge request shop/shop!3', 'Fix #4'])
    commit(root, {}, message);
  assert.equal((await factsAt(root)).acceptance.requestHistory(), { commits: 4, requests: 2, truncated: false });

  const parent = createFolder();
  git(parent, 'clone', '--quiet', '--depth=2', pathToFileURL(root).href, 'shallow');
  assert.equal((await factsAt(join(parent, 'shallow'))).acceptance.requestHistory(), {
    commits: 2,
    requests: 1,
    truncated: true,
  });
});

test("a pack's merge bot brings its queue", async () => {
  const mergeQueues = (files) => (files.isFile('lander.toml') ? [{ path: 'lander.toml', line: 1 }] : []);
  const plugins = [{ name: 'pack', hosts: [{ id: 'lander', title: 'Lander', mergeQueues }] }];
  const { acceptance } = await factsOf({ 'lander.toml': 'on = true' }, { plugins });
  assert.equal(
    acceptance.mergeQueues.map(({ location }) => location.path),
    ['lander.toml'],
  );
});

test.run();
