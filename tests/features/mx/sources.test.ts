import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { recordEvent } from '../../../features/mx/record.js';
import { forbidden, startGitHub } from '../../support/github-server.js';
import { at, frontierAt, reportAt } from '../../support/mx.js';
import { commit, createFolder, createRepository, git } from '../../support/repository.js';

const bot = (login) => ({ __typename: 'Bot', login });
const person = { __typename: 'User', login: 'ana' };
const withSessions = (root, now, ...ids) => ids.map((session) => recordEvent(root, { type: 'session', session }, now));

/** Calls `use` with a repository whose remote a GitHub on loopback serves. */
async function hosted(repository, use, files = {}) {
  const root = createRepository(files);
  git(root, 'remote', 'add', 'origin', 'https://github.com/acme/shop.git');
  withSessions(root, new Date(at(10)), 'a', 'b', 'c', 'd');
  const server = await startGitHub({ repository });
  const { env } = process;
  process.env = { ...env, ...server.env };
  try {
    await use(root, server);
  } finally {
    process.env = env;
    server.close();
  }
}

const issue = (number, day, fields = {}) => ({
  number,
  title: `Issue ${number}`,
  body: '',
  state: 'OPEN',
  createdAt: at(day),
  author: bot('claude'),
  ...fields,
});

const PULL_REQUESTS = [
  {
    number: 7,
    updatedAt: at(12),
    body: '',
    author: person,
    commits: [{ commit: { message: 'Fix\n\nCo-Authored-By: Claude <noreply@anthropic.com>', author: null } }],
    reviews: ['CHANGES_REQUESTED', 'COMMENTED', 'CHANGES_REQUESTED', 'APPROVED'].map((state) => ({
      state,
      submittedAt: at(11),
      author: bot('chatgpt-codex-connector'),
    })),
  },
];

test('GitHub gives tickets and reviews, and is paged back to the start of the window only', async () => {
  const issues = [
    issue(1, 12, { labels: [{ name: 'friction' }] }),
    issue(2, 12, { body: '[KB_GAP]', author: person }),
    ...Array.from({ length: 120 }, (_, index) => issue(10 + index, 11)),
    issue(3, 9, { body: '[KB_GAP]\n\nGenerated with [Claude Code](https://example.com)', author: person }),
    ...Array.from({ length: 300 }, (_, index) => issue(200 + index, 1, { body: '[KB_GAP]' })),
  ];
  await hosted({ issues, pullRequests: PULL_REQUESTS }, async (root, server) => {
    assert.is((await reportAt(root)).frictionTicketsRatio.ratio, null);
    assert.is(server.requests.length, 0);
    const report = await reportAt(root, { github: true });
    assert.equal([report.frictionTicketsRatio.ratio, report.crossModelConvergenceRate.rate], [0.5, 0.3333]);
    assert.match(report.diagnostics[0].message, '1 friction issue by ana');
    assert.is(server.requests.length, 3);
  });
});

test('issues that the token may not read give null, and the reviews still count', async () => {
  await hosted({ issues: forbidden, pullRequests: ({ first }) => PULL_REQUESTS.slice(0, first) }, async (root) => {
    const report = await reportAt(root, { github: true });
    assert.equal([report.frictionTicketsRatio.ratio, report.crossModelConvergenceRate.sampleSize], [null, 3]);
    assert.match(report.diagnostics[0].message, 'Nothing is known of the issues');
  });
});

test('a ranked issue on GitHub is a hit when it is closed as done', async () => {
  const issues = [issue(1, 1), issue(2, 1), issue(3, 1)];
  const files = { '.fluencyrc.json': '{ "mx": { "priorities": [2, 1, 3], "top": 3 } }' };
  const play = async (root) => {
    const fates = async (day, github) =>
      (await frontierAt(root, at(day), { github })).previous?.items.map(({ fate }) => fate);
    await fates(10, true);
    Object.assign(issues[1], { state: 'CLOSED', stateReason: 'COMPLETED' });
    Object.assign(issues[0], { state: 'CLOSED', stateReason: 'NOT_PLANNED' });
    assert.equal(await fates(11, true), ['resolved', 'silenced', 'open']);
    assert.is((await fates(12, false))[0], 'unknown');
  };
  await hosted({ issue: ({ number }) => issues[number - 1] }, play, files);
});

test('a Markdown issue has its author and date from its front matter', async () => {
  const document = (head, body = '[KB_GAP] Which port?') => `---\n${head}\n---\n${body}\n`;
  const issues = createFolder({
    '1.md': document('author: claude[bot]\ncreatedAt: 2026-03-10T08:00:00Z'),
    'closed/2.md': document('author: { login: ana }\nlabels: [ai, { name: friction }]\ndate: 2026-03-11', 'Slow.'),
    '3.md': document('created: 2026-03-12 10:00', '[RETROSPECTIVE]\n\nSession ID: b'),
    '4.md': document('author: ana\ndate: 2026-03-11'),
    '5.md': document('date: 2026-02-01'),
    '6.md': '[KB_GAP]\n',
    'README.md': document('date: 2026-03-11'),
  });
  const root = createFolder();
  withSessions(root, new Date(at(9)), 'a', 'b');
  const { frictionTicketsRatio, diagnostics } = await reportAt(root, { issues });
  assert.equal([frictionTicketsRatio.ratio, frictionTicketsRatio.flaggedSessions], [1.5, ['a']]);
  assert.match(diagnostics[0].message, 'no date in the front matter or in git (6)');
});

test('damaged front matter makes no ticket of an agent', async () => {
  const issues = createFolder({
    '1.md': '---\nauthor: [ana]\ndate: 2026-03-11\n---\n[KB_GAP]\n',
    '2.md': '---\nauthor: ana\nagent: false\ndate: 2026-03-11\n---\n[KB_GAP]\n',
    '3.md': '---\ndate: 2026-02-31\n---\n[KB_GAP]\n',
    '4.md': '---\ntitle: "[KB_GAP]"\nauthor: ana\n',
  });
  const { frictionTicketsRatio, diagnostics } = await reportAt(createFolder(), { issues, window: '4w' });
  assert.is(frictionTicketsRatio.tickets, 0);
  assert.is(diagnostics[0].message, 'The issue 4.md was skipped. Its front matter has no end.');
});

test('without them, the commit that added it tells', async () => {
  const root = createRepository();
  const text = '---\nauthor: ana\n---\n[KB_GAP]\n';
  commit(root, { '.fluency/issues/1.md': text }, 'File a gap\n\nCo-authored-by: Codex <codex@openai.com>');
  commit(root, { '.fluency/issues/2.md': text });
  const now = new Date(git(root, 'log', '-1', '--format=%aI'));
  withSessions(root, now, 'a');
  assert.is((await reportAt(root, {}, now)).frictionTicketsRatio.tickets, 1);
});

test('a configured folder of issues must exist inside the repository', async () => {
  const errorFor = (issues, files = {}) =>
    reportAt(createFolder({ ...files, '.fluencyrc.json': JSON.stringify({ mx: { issues } }) })).catch(
      (it) => it.message,
    );
  assert.match(await errorFor('..'), 'inside the repository');
  assert.match(await errorFor('out', { out: { symlink: createFolder() } }), 'inside the repository');
  assert.match(await errorFor('a\0b'), /^mx\.issues: /);
  assert.match(await errorFor('tickets'), 'there is no folder tickets');
  const root = createFolder({ 'a.md': '' });
  assert.match(await reportAt(root, { issues: `${root}/a.md/b` }).catch((it) => it.message), '--issues: there is no');
});

test('transcripts give the sessions and their threads', async () => {
  const root = createFolder();
  const said = (sessionId, day, text) =>
    JSON.stringify({ type: 'assistant', sessionId, cwd: root, timestamp: at(day), message: { content: text } });
  const logs = createFolder({
    'a.jsonl': said('a', 9, '[DEFERRED] slow-login\n[DEFERRED] #12\n[DEFERRED] SHOP-4\n[KB_GAP] which-port'),
    'b.jsonl': said('b', 10, '[ADDRESSED] slow-login\n[KB_GAP] which-port'),
    'c.jsonl': said('c', 11, 'I will go on with #12, and not with SHOP-40.'),
  });
  const report = await reportAt(root, { transcripts: [logs] });
  const { resumed, rederived, open, sources } = report.crossSessionContinuityRate;
  assert.equal([resumed, rederived, open, sources], [2, 1, 2, ['transcript']]);
  assert.equal(report.frictionTicketsRatio.flaggedSessions, ['c']);
});

test.run();
