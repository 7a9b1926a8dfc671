import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { at, log, metricsOf } from '../../support/mx.js';

const issue = (id, day, fields = {}) => ({
  id,
  title: 'The seed script is missing',
  body: '[TOOLING_GAP]',
  labels: [],
  state: 'open',
  source: 'host',
  time: at(day, 20),
  author: 'claude[bot]',
  byAgent: false,
  ...fields,
});
const event = (type, day, session, id = undefined) => ({ type, time: at(day), session, id });
const friction = (data, config = {}) => metricsOf(data, config).frictionTicketsRatio;
const continuity = (data) => metricsOf(data).crossSessionContinuityRate;
const convergence = (data, config = {}) => metricsOf(data, config).crossModelConvergenceRate;

test('with no data each rate is null, and names the source that would fill it', () => {
  const metrics = Object.values(metricsOf({}));
  assert.equal(
    metrics.map((metric) => ['ratio' in metric ? metric.ratio : metric.rate, metric.sampleSize, metric.window]),
    Array(4).fill([null, 0, '7d']),
  );
  const sources = ['--transcripts', 'frontier', '[DEFERRED]', '--github'];
  for (const [index, source] of sources.entries()) assert.match(metrics[index].missing, source);
});

test('friction: three tickets of agents in ten sessions are 0.3', () => {
  const logs = Array.from({ length: 10 }, (_, index) => log(`s${index}`, 9 + (index % 5)));
  const issues = [
    issue('#1', 9),
    issue('#2', 10, { body: '', labels: ['Friction', 'ai'], author: 'ana' }),
    issue('#3', 11, { title: '[kb_gap] Which port?', body: '', author: 'ana', byAgent: true }),
    issue('#4', 12, { author: 'claude' }),
    issue('#5', 12, { body: 'A TOOLING_GAP in plain words' }),
    issue('#6', 2),
    issue('#7', 20),
  ];
  const { ratio, tickets, sampleSize, possibleSuppression } = friction({ logs: [...logs, log('old', 1)], issues });
  assert.equal([ratio, tickets, sampleSize, possibleSuppression], [0.3, 3, 10, false]);
});

test('friction: a session or a ticket in two sources counts once, and the ratio can pass 1', () => {
  const events = [event('session', 9, 'a'), event('friction', 9, 'a', '1'), event('friction', 9, 'a')];
  const metric = friction({ logs: [log('a', 9)], events, issues: [issue('#1', 9)] });
  assert.equal([metric.ratio, metric.sampleSize, metric.sources], [2, 1, ['attested', 'host', 'transcript']]);
});

test('friction: tags, labels and agents come from the configuration', () => {
  const issues = [issue('#1', 9), issue('#2', 9, { body: '[PAPERCUT]', author: 'Helper' })];
  const config = { frictionTags: ['[PAPERCUT]'], families: { helper: 'gpt' } };
  assert.is(friction({ logs: [log('a', 9), log('b', 9)], issues }, config).ratio, 0.5);
});

test('friction: zero needs a tracker, and sessions with no friction are flagged', () => {
  const logs = [log('a', 9), log('b', 10)];
  const unread = friction({ logs });
  assert.equal([unread.ratio, unread.tickets, unread.sampleSize], [null, null, 2]);
  const empty = friction({ logs, issues: [] });
  assert.equal([empty.ratio, empty.possibleSuppression, empty.flaggedSessions], [0, true, ['a', 'b']]);

  const issues = [issue('#1', 12, { session: 'b' }), issue('#2', 11, { time: at(11, 10) })];
  const some = friction({ logs: [...logs, log('c', 11), log('d', 12, 'KB_GAP')], issues });
  assert.equal([some.possibleSuppression, some.flaggedSessions], [false, ['a']]);
});

test('friction: the ratio is what was planted, in any order', () => {
  const counts = fc.array(fc.nat(3), { minLength: 1, maxLength: 8 });
  const property = fc.property(counts, fc.boolean(), (ticketsBySession, reversed) => {
    const events = ticketsBySession.flatMap((count, index) => [
      event('session', 9, `s${index}`),
      ...Array.from({ length: count }, () => event('friction', 10, `s${index}`)),
    ]);
    const metric = friction({ events: reversed ? events.reverse() : events, issues: [] });
    const planted = ticketsBySession.reduce((sum, count) => sum + count);
    assert.is(metric.ratio, Number((planted / ticketsBySession.length).toFixed(4)));
    assert.is(metric.sessionsWithoutFriction, ticketsBySession.filter((count) => count === 0).length);
  });
  fc.assert(property, { seed: 8, numRuns: 50 });
});

const ending = (day, id, fates) => ({
  time: at(day),
  previous: { id, items: fates.map((fate, index) => ({ id: `item-${index}`, fate })) },
});

test('golden path: three of eight items in two cycles are 0.375', () => {
  const frontiers = [
    ending(3, 'old', ['resolved', 'resolved']),
    ending(10, 'first', ['resolved', 'open', 'silenced', 'open', 'unknown']),
    ending(12, 'second', ['resolved', 'resolved', 'open', 'open']),
    { time: at(13) },
  ];
  const { hits, misses, rate, sampleSize, silenced, cycles } = metricsOf({ frontiers }).goldenPathHitRate;
  assert.equal([hits, misses, rate, sampleSize, silenced, cycles], [3, 5, 0.375, 8, 1, 2]);
  assert.is(metricsOf({ frontiers }, { window: '2w' }).goldenPathHitRate.rate, 0.5);
});

test('golden path: a cycle that two branches ended counts once, with the repairs of both', () => {
  const frontiers = [ending(10, 'a', ['resolved', 'open', 'open']), ending(11, 'a', ['open', 'resolved', 'open'])];
  const { rate, sampleSize, cycles } = metricsOf({ frontiers }).goldenPathHitRate;
  assert.equal([rate, sampleSize, cycles], [0.6667, 3, 1]);
});

test('continuity: three threads resumed and two worked out again are 0.6', () => {
  const logs = [
    log('a', 2, 'DEFERRED #12', 'DEFERRED slow-login', 'KB_GAP which-port'),
    log('b', 9, 'DEFERRED no-one', 'DEFERRED at-once', 'ADDRESSED at-once', 'ADDRESSED never-raised', 'DEFERRED'),
    log('c', 11, 'REJECTED_WITH_RATIONALE slow-login', 'KB_GAP which-port'),
  ];
  const events = [
    event('addressed', 12, 'd', '12'),
    event('surfaced', 10, 'e', 'cache'),
    event('resumed', 12, 'd', 'cache'),
    event('deferred', 10, 'e', 'retries'),
    event('rederived', 13, 'f', 'retries'),
    event('addressed', 14, 'f', 'retries'),
  ];
  const { resumed, rederived, rate, sampleSize, open } = continuity({ logs, events });
  assert.equal([resumed, rederived, rate, sampleSize, open], [3, 2, 0.6, 5, 2]);
});

test('continuity: only a later session, inside the window, can resume a thread', () => {
  const cases = [
    [log('a', 9, 'ADDRESSED x-1'), log('b', 10, 'DEFERRED x-1')],
    [log('a', 1, 'DEFERRED x-1'), log('b', 2, 'ADDRESSED x-1')],
    [log('a', 9, 'DEFERRED x-1'), log('b', 20, 'ADDRESSED x-1')],
  ];
  assert.equal(
    cases.map((logs) => continuity({ logs })).map(({ rate, open }) => [rate, open]),
    [
      [null, 1],
      [null, 0],
      [null, 1],
    ],
  );
});

test('continuity: a thread that is passed on counts at each hand-off', () => {
  const logs = [
    log('a', 9, 'DEFERRED x-1'),
    log('b', 10, 'RESUMED x-1', 'DEFERRED x-1'),
    log('c', 11, 'ADDRESSED x-1'),
  ];
  const { resumed, rederived, open } = continuity({ logs });
  assert.equal([resumed, rederived, open], [2, 0, 0]);
});

const change = (number, author, agents, ...reviews) => ({
  number,
  author,
  agents,
  reader: 'host',
  time: at(14),
  reviews: reviews.map(([reviewer, state, day = 10]) => ({ author: reviewer, state, time: at(day) })),
});
const review = (author, reviewer, verdict, id = undefined) => ({
  type: 'review',
  time: at(10),
  author,
  reviewer,
  verdict,
  id,
});
const CODEX = 'chatgpt-codex-connector[bot]';

test('convergence: three approvals in four verdicts between families are 0.75', () => {
  const first = change(1, 'claude[bot]', [], [CODEX, 'changes-requested'], [CODEX, 'approved'], [CODEX, 'commented']);
  const changes = [
    first,
    first,
    change(2, 'ana', ['codex'], ['gemini-code-assist[bot]', 'approved'], ['claude', 'approved'], [CODEX, 'approved']),
    change(3, 'ana', ['codex', 'claude-code'], ['claude[bot]', 'changes-requested']),
    change(4, 'ana', [], [CODEX, 'approved']),
    change(5, 'claude[bot]', [], [CODEX, 'approved', 2]),
  ];
  const events = [review('gemini-2.5-pro', 'claude-code', 'approved'), review('claude', 'gpt', 'approved', '#1')];
  const metric = convergence({ changes, events });
  assert.equal([metric.approvedCrossFamily, metric.requestChangesCrossFamily, metric.rate], [3, 1, 0.75]);
  assert.equal([metric.sampleSize, metric.sameFamily, metric.unknownFamily], [4, 2, 2]);
});

test('convergence: an agent that runs many models has a family only by configuration', () => {
  const changes = [change(1, 'copilot-swe-agent[bot]', [], ['Reviewer', 'changes-requested'])];
  assert.is(convergence({ changes }).rate, null);
  assert.is(convergence({ changes }, { families: { copilot: 'Claude', reviewer: 'gpt' } }).rate, 0);
});

test('a window that is no length is refused', () => {
  for (const window of ['7', '0d', '-1d', 'week', '1.5d', ''])
    assert.throws(() => metricsOf({}, { window }), /A window is/);
});

test('reviews that were read and do not count are not taken for a missing source', () => {
  const events = [{ type: 'review', time: at(10), author: 'ada', reviewer: 'codex', verdict: 'approved' }];
  assert.match(metricsOf({ events }).crossModelConvergenceRate.missing, 'the window has 1 verdict, but none between');
});

test.run();
