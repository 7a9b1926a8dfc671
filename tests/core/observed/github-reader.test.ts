import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { agentsMarking } from '../../../core/catalog/agents/marks.js';
import { recordsOf } from '../../../core/model/observations.js';
import { createClient } from '../../../core/observed/github/client.js';
import { readHost } from '../../../core/observed/github/reader.js';
import { daysAgo, HOST_RULES, hostCommit, hostRequest, hostWith, NOW } from '../../support/closed-loop.js';
import { forbidden, startGitHub } from '../../support/github-server.js';

async function read(fields, { fault = undefined, name = 'shop' } = {}) {
  const server = await startGitHub(hostWith(fields), { fault });
  try {
    const client = createClient(server.connection, { retryMs: 1 });
    const since = () => new Date(daysAgo(90));
    const observations = await readHost({ client, remote: { owner: 'acme', name }, now: new Date(NOW), since });
    return { ...observations, of: (kind) => recordsOf(observations, kind), requests: server.requests };
  } finally {
    server.close();
  }
}

async function requirements(fields) {
  const [rules] = (await read(fields)).of('branch-rules');
  return [rules.requiresChecks, rules.requiresApproval, rules.mergeQueue];
}

const CLASSIC = {
  requiredApprovingReviewCount: 1,
  requiresCodeOwnerReviews: false,
  requiredStatusCheckContexts: ['ci'],
};

test('classic protection and rulesets add up', async () => {
  assert.equal(await requirements({ branch: { rules: HOST_RULES } }), [true, true, false]);
  assert.equal(await requirements({ branch: { refUpdateRule: CLASSIC }, mergeQueue: { id: 'q' } }), [true, true, true]);
  const branchProtectionRule = { ...CLASSIC, requiresApprovingReviews: false, requiresStatusChecks: true };
  assert.equal(await requirements({ branch: { branchProtectionRule } }), [true, false, false]);
});

test('what the token may not read is unknown, and only an admin sees that there is nothing', async () => {
  const unknown = [undefined, undefined, false];
  assert.equal(await requirements({}), unknown);
  assert.equal(await requirements({ viewerPermission: 'ADMIN' }), [false, false, false]);
  assert.equal(await requirements({ viewerPermission: 'ADMIN', branch: { branchProtectionRule: forbidden } }), unknown);
  assert.equal(await requirements({ viewerPermission: 'ADMIN', branch: { rules: forbidden } }), [
    undefined,
    undefined,
    undefined,
  ]);
});

test('a ruleset that is only evaluated requires nothing', async () => {
  const rules = HOST_RULES.map((rule) => ({ ...rule, repositoryRuleset: { enforcement: 'EVALUATE' } }));
  assert.equal(await requirements({ viewerPermission: 'ADMIN', branch: { rules } }), [false, false, false]);
});

test('a merged request has its author, reviews, agents, checks and files', async () => {
  const message = 'Add tax\n\nCo-Authored-By: Claude <noreply@anthropic.com>\n\n* More';
  const commits = [
    hostCommit({ test: 'CANCELLED' }),
    hostCommit({ test: 'FAILURE' }),
    hostCommit({ test: 'SUCCESS' }, { message }),
  ];
  const reviews = [
    { state: 'CHANGES_REQUESTED', author: { __typename: 'Bot', login: 'chatgpt-codex-connector' } },
    null,
  ];
  const [request] = (await read({ pullRequests: [null, hostRequest(7, commits, { reviews })] })).of('pull-request');
  assert.equal(
    [request.number, request.author, request.agents, request.paths],
    [7, 'ada', ['claude-code'], ['shop/api/app.py']],
  );
  assert.equal([request.reviews[0].agent, request.reviews[0].state], ['codex', 'changes-requested']);
  assert.equal(
    request.commits.map(({ result }) => result),
    ['other', 'failed', 'passed'],
  );
  assert.equal(request.checks, [{ name: 'test', result: 'passed', app: 'github-actions', seconds: 90 }]);
});

test('only the marks of an agent itself count', () => {
  assert.equal(agentsMarking('Sam <sam@anthropic.com>', 'Stop mailing noreply@anthropic.com'), []);
  assert.equal(
    agentsMarking('Sam <s@example.com>', 'Co-authored-by: C <175728472+Copilot@users.noreply.github.com>'),
    [],
  );
  assert.equal(agentsMarking('Sam (aider) <s@example.com>', '🤖 Generated with [Claude Code](x)'), [
    'claude-code',
    'aider',
  ]);
});

test('paging ends at a hundred requests, or at old ones', async () => {
  const many = (age) => Array.from({ length: 150 }, (_, index) => hostRequest(index, [], { age: age(index) }));
  assert.is((await read({ pullRequests: many(() => 1) })).of('pull-request').length, 100);
  assert.is((await read({ pullRequests: many((index) => index * 3) })).of('pull-request').length, 40);
});

test('a part that fails is a note, and the others are kept', async () => {
  const fault = ({ query }) =>
    query.includes('mergeQueue') ? { body: { errors: [{ message: 'No such field' }] } } : undefined;
  const deployments = [{ environment: 'production', state: 'INACTIVE', createdAt: daysAgo(3), commitOid: 'abc' }];
  const { of, notes } = await read(
    { environments: forbidden, deployments, branch: { refUpdateRule: CLASSIC } },
    { fault },
  );
  assert.equal(
    [of('branch-rules')[0].mergeQueue, of('environment'), of('deployment')[0].result],
    [undefined, [], 'passed'],
  );
  assert.equal(
    notes.map((note) => /merge queue|environments/.exec(note)?.[0]),
    ['merge queue', 'environments'],
  );
});

test('environments say whether they wait for a reviewer', async () => {
  const environments = [{ name: 'production', protectionRules: [{ type: 'REQUIRED_REVIEWERS' }] }, { name: 'preview' }];
  assert.equal(
    (await read({ environments })).of('environment').map((it) => it.requiresApproval),
    [true, false],
  );
});

test('commits of bots, and those whose requests cannot be read, are not direct', async () => {
  const commit = (name, associatedPullRequests) => ({
    committedDate: daysAgo(1),
    author: { name },
    associatedPullRequests,
  });
  const history = [commit('Ada', []), commit('Ada', [{}]), commit('release[bot]', []), commit('Ada', forbidden)];
  const [{ commits, direct }] = (await read({ history })).of('base-commits');
  assert.equal([commits, direct], [2, 1]);
});

test('a repository that cannot be read is an error', async () => {
  assert.match(await read({}, { name: 'hidden' }).catch((error) => error.message), 'Could not resolve');
});

test.run();
