import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { openPullRequest, runAction } from '../support/action.js';
import { TESTED, UNTESTED } from '../support/changes.js';
import { runJson } from '../support/cli.js';
import { forbidden, startGitHub, TOKEN } from '../support/github-server.js';
import { posixTest } from '../support/platform.js';
import { commit, git } from '../support/repository.js';
import { TIDY } from '../support/samples.js';

const COMMENT = { comment: 'true' };

async function hostWith(comments, { mutations = {}, fault = undefined } = {}) {
  const find = (id) => comments.find((comment) => comment.id === id);
  const root = {
    repository: { pullRequest: { id: 'PR_7', comments } },
    addComment({ input }) {
      assert.is(input.subjectId, 'PR_7');
      comments.push({ id: 'ours', body: input.body, viewerDidAuthor: true });
      return { commentEdge: { node: find('ours') } };
    },
    updateIssueComment: ({ input }) => ({ issueComment: Object.assign(find(input.id), { body: input.body }) }),
    ...mutations,
  };
  return startGitHub(root, { fault });
}

const chatter = (count, body) =>
  Array.from({ length: count }, (_, n) => ({ id: `c${n}`, body, viewerDidAuthor: false }));

test('it creates one comment, edits it on the next push, and scores as the command line does', async () => {
  const comments = [
    ...chatter(120, '<!-- fluency-lint -->\nA copy by someone else.'),
    { id: 'other', body: 'Another tool with the same token.', viewerDidAuthor: true },
  ];
  const others = structuredClone(comments);
  const { env } = await hostWith(comments);
  const request = openPullRequest(TESTED);

  const event = request.push(UNTESTED);
  const clone = request.checkOut();
  const first = await runAction(clone, { event, env: { ...env, AGENTS_BADGE_TOKEN: 'yes' } });
  assert.equal([first.status, first.stderr, comments.length], [0, '', 122]);
  assert.match(
    comments[121].body,
    /lowers the Claude Code score by [\d.]+, because `ci.yml` no longer runs the tests\./,
  );
  assert.is(comments[121].body, `<!-- fluency-lint -->\n${first.summary}`);
  const { head, delta } = runJson(['diff', request.origin, '--base', 'main', '--head', 'refs/pull/7/merge']);
  assert.equal(first.outputs, { score: `${head.score}`, level: `${head.level}`, delta: `${delta}` });
  assert.is(runJson([clone]).score, head.score);

  const next = request.push(TESTED);
  await runAction(request.checkOut(), { event: next, env, inputs: { 'agents-badge-token': 'yes' } });
  assert.equal([comments.length, comments.slice(0, 121)], [122, others]);
  assert.match(comments[121].body, 'leaves the score at');
});

test('it adds no comment when the change moves nothing', async () => {
  const comments = [];
  const { env } = await hostWith(comments);
  const request = openPullRequest(TESTED);
  const event = request.push({ 'src/tax.js': 'export const tax = (total) => total * 0.25;\n' });
  const result = await runAction(request.checkOut(), { event, env, inputs: COMMENT });
  assert.equal([result.status, comments], [0, []]);
  assert.match(result.summary, 'leaves the score at');
});

test('it is silent when nothing is asked for', async () => {
  const { env, requests } = await hostWith([]);
  const request = openPullRequest(TESTED);
  const event = request.push(UNTESTED);
  for (const inputs of [{}, { comment: 'false' }]) {
    const result = await runAction(request.checkOut(), { event, env, inputs });
    assert.equal(result, { status: 0, stdout: '', stderr: '', outputs: {}, summary: '' });
  }
  assert.equal(requests, []);
});

test('a threshold gates without a comment, and leaves out what others merged meanwhile', async () => {
  const request = openPullRequest(TESTED);
  commit(request.origin, UNTESTED);
  const innocent = request.push({ 'src/tax.js': 'export const tax = () => 0;\n' });
  const inputs = { 'max-drop': '0', 'sarif-file': 'out/results.sarif' };
  const clone = request.checkOut();
  const passed = await runAction(clone, { event: innocent, inputs });
  assert.equal([passed.status, passed.outputs.delta], [0, '0']);
  assert.is(JSON.parse(readFileSync(join(clone, 'out/results.sarif'), 'utf8')).version, '2.1.0');

  const guilty = request.push({ 'AGENTS.md': null });
  const failed = await runAction(request.checkOut(), { event: guilty, inputs });
  assert.is(failed.status, 1);
  assert.match(failed.stdout, /^::error title=fluency-lint::The score falls by/m);
});

test('a read-only token is a notice, and a page that fails brings no second comment', async () => {
  const request = openPullRequest(TESTED);
  const event = request.push(UNTESTED);
  const clone = request.checkOut();
  const fork = await hostWith([], { mutations: { addComment: forbidden } });
  const refused = await runAction(clone, { event, env: fork.env, inputs: COMMENT });
  assert.is(refused.status, 0);
  assert.match(refused.stdout, /^::notice .*may not comment/m);
  assert.match(refused.summary, 'lowers');

  const comments = chatter(150, 'Looks fine.');
  const flaky = await hostWith(comments, { fault: (_, index) => (index > 0 ? { status: 422 } : undefined) });
  const cut = await runAction(clone, { event, env: flaky.env, inputs: COMMENT });
  assert.equal([cut.status, comments.length], [0, 150]);
  assert.match(cut.stdout, /^::warning .*No comment was written/m);
});

posixTest('text from the repository forms no workflow command and no markup', async () => {
  const request = openPullRequest(TIDY);
  const text = '::add-mask::x ##[error]y <b>@someone</b>';
  const event = request.push({
    'AGENTS.md': `<!-- fluency-lint-disable -- ${text} -->\n${TIDY['AGENTS.md']}`,
    'x\n::add-mask::y/AGENTS.md': 'See [the plan](./plan.md).\n',
  });
  const { stdout, summary } = await runAction(request.checkOut(), { event, inputs: { 'max-drop': '100' } });
  assert.match(stdout, 'add-mask');
  assert.not.match(stdout, /^\s*::add-mask|^(?!::).*##\[/m);
  assert.match(summary, '&lt;b&gt;@&#8203;someone');
});

test('under pull_request_target it fetches the change, and runs none of its code', async () => {
  const marking = "import fs from 'node:fs';\nfs.writeFileSync('ran', '');\nexport default {};";
  const request = openPullRequest(TESTED);
  const event = request.push({ ...UNTESTED, 'fluency.config.mjs': marking });
  for (const clone of [request.checkOut('main'), request.checkOut('topic')]) {
    const { status } = await runAction(clone, { event, name: 'pull_request_target', inputs: { 'max-drop': '0' } });
    assert.equal([status, existsSync(join(clone, 'ran'))], [1, false]);
  }
});

test('a push is scanned alone, unless base-ref names a base', async () => {
  const request = openPullRequest(TESTED);
  request.push(UNTESTED);
  const clone = request.checkOut('topic');
  const alone = await runAction(clone, { name: 'push', inputs: { ...COMMENT, 'min-score': '99' } });
  assert.equal([alone.status, alone.outputs.delta, alone.outputs.score], [1, '', `${runJson([clone]).score}`]);
  const compared = await runAction(clone, { name: 'push', inputs: { ...COMMENT, 'base-ref': 'main' } });
  assert.ok(Number(compared.outputs.delta) < 0);
});

test('a bad input is exit 2, and is named', async () => {
  const clone = openPullRequest(TIDY).checkOut('main');
  const mistakes = { 'max-drop': 'lots', comment: 'maybe', 'base-ref': 'main:main', path: 'nowhere' };
  for (const [input, value] of Object.entries(mistakes)) {
    const { status, stdout } = await runAction(clone, { inputs: { ...COMMENT, [input]: value } });
    assert.equal([status, stdout.startsWith('::error'), stdout.includes(value)], [2, true, true]);
  }
});

test('a private repository is fetched with the token, when the checkout kept none', async () => {
  const request = openPullRequest(TESTED);
  const event = request.push(UNTESTED);
  const expected = `basic ${Buffer.from(`x-access-token:${TOKEN}`).toString('base64')}`;
  const server = createServer(async (incoming, response) => {
    if (incoming.headers.authorization !== expected) return void response.writeHead(403).end();
    const isListing = incoming.method === 'GET';
    const flags = ['--stateless-rpc', ...(isListing ? ['--advertise-refs'] : [])];
    const child = spawn('git', ['upload-pack', ...flags, request.origin], {
      env: { ...process.env, GIT_PROTOCOL: 'version=2' },
    });
    incoming.pipe(child.stdin);
    const type = `application/x-git-upload-pack-${isListing ? 'advertisement' : 'result'}`;
    response.writeHead(200, { 'content-type': type }).end(await buffer(child.stdout));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const env = { GITHUB_SERVER_URL: `http://127.0.0.1:${server.address().port}` };
  const clone = request.checkOut();
  git(clone, 'remote', 'set-url', 'origin', `${env.GITHUB_SERVER_URL}/acme/till`);

  const refused = await runAction(clone, { event, env, inputs: { 'max-drop': '50', 'github-token': 'expired' } });
  assert.equal([refused.status, refused.stdout.includes('fetch-depth: 0')], [2, true]);
  const { outputs } = await runAction(clone, { event, env, inputs: { 'max-drop': '50' } });
  assert.ok(Number(outputs.delta) < 0);
  assert.not.match(readFileSync(join(clone, '.git/config'), 'utf8'), 'extraheader');
  server.close();
});

test.run();
