import { EventEmitter, once } from 'node:events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createRegistry } from '../../../core/engine/registry.js';
import { defineRule, openSnapshot, RuleTester, scan } from '../../../index.js';
import { failureOf } from '../../support/samples.js';

const common = {
  capability: 'context-map',
  family: 'artifact-route',
  docs: { description: 'A rule.' },
  messages: { lack: { message: 'No {{thing}}.', cost: 'Time.', repair: 'Add it.' } },
};
const info = { id: '9.1', title: 'Trial', levels: { 1: 'a', 2: 'b', 3: 'c', 4: 'd', 5: 'e' }, observed: [5] };
const submetric = (check) => defineRule({ meta: { ...common, kind: 'submetric', submetric: info }, check });
const problem = (check) => defineRule({ meta: { ...common, kind: 'problem' }, check });
const evidence = (grade, source = 'file') => [{ grade, source, summary: 'Seen.', chain: [] }];
const lack = (thing, more = {}) => ({ messageId: 'lack', data: { thing }, ...more });

async function outcomesOf(rule, files = { 'README.md': 'x' }) {
  return scan({
    snapshot: await openSnapshot({ files }),
    registry: createRegistry([{ name: 'trial', rules: { rule } }]),
  });
}

test('a rule that prepares is checked once that has ended, even in failure, and others run meanwhile', async () => {
  const events = [];
  const noting = (name) => problem(() => void events.push(name));
  const git = new EventEmitter();
  const patient = { ...noting('patient'), prepare: () => once(git, 'answer').then(() => events.push('prepared')) };
  const failing = { ...noting('failing'), prepare: () => Promise.reject(new Error('No history.')) };
  const plain = problem(() => {
    events.push('plain');
    setTimeout(() => git.emit('answer'), 20);
  });
  await scan({
    snapshot: await openSnapshot({ files: { 'README.md': 'x' } }),
    registry: createRegistry([{ name: 'trial', rules: { patient, failing, plain } }]),
  });
  assert.equal(events, ['plain', 'prepared', 'patient', 'failing']);
});

const AWARDS = [
  ['no evidence earns nothing', 4, [], 1],
  ['declared evidence stops at L2', 4, evidence('declared'), 2],
  ['inspected evidence carries a static level', 4, evidence('inspected'), 4],
  ['files cannot give an observed level', 5, evidence('inspected'), 1],
  ['git history cannot give an observed level', 5, evidence('observed', 'git'), 1],
  ['a record gives an observed level', 5, evidence('observed', 'junit'), 5],
];
for (const [name, level, given, expected] of AWARDS) {
  test(name, async () => {
    const { submetrics } = await outcomesOf(submetric(({ award }) => award(level, given)));
    assert.is(submetrics[0].level, expected);
  });
}

test('a cap overrides an award, and the nearest gap is the finding', async () => {
  const { submetrics, findings } = await outcomesOf(
    submetric(({ award, cap, gap }) => {
      award(4, evidence('inspected'));
      cap(2, evidence('inspected'));
      gap(4, lack('far'));
      gap(3, lack('near'));
    }),
  );
  assert.equal([submetrics[0].level, submetrics[0].next.level], [2, 3]);
  assert.equal(
    findings.map(({ message, location }) => [message, location.path]),
    [['No near.', 'README.md']],
  );
});

test('a level that rests on a malformed file is partial', async () => {
  const rule = submetric(({ facts }) => void facts.files.yaml('a.yml'));
  const { submetrics, diagnostics } = await outcomesOf(rule, { 'a.yml': 'a: 1\nb: [' });
  assert.is(submetrics[0].status, 'partial');
  assert.equal(
    diagnostics.map(({ kind, path }) => [kind, path]),
    [['malformed', 'a.yml']],
  );
});

test('fingerprints survive moved lines, and tell repeats apart', async () => {
  const at = (...lines) =>
    problem(({ report }) => {
      for (const line of lines) report(lack('x', { location: { path: 'README.md', line } }));
    });
  const fingerprints = async (rule) => (await outcomesOf(rule)).findings.map(({ fingerprint }) => fingerprint);
  const before = await fingerprints(at(1, 2));
  assert.equal(await fingerprints(at(30, 7)), before);
  assert.is.not(before[0], before[1]);
});

test('a finding in a link is placed in its target', async () => {
  const rule = problem(({ report }) => report(lack('x', { location: { path: 'CLAUDE.md', line: 2 } })));
  const { findings } = await outcomesOf(rule, { 'AGENTS.md': 'a\nb', 'CLAUDE.md': { symlink: 'AGENTS.md' } });
  assert.equal(findings[0].location, { path: 'AGENTS.md', line: 2 });
});

test('a rule that throws, or leaves a placeholder unfilled, is named', async () => {
  assert.match(
    await failureOf(() => outcomesOf(problem(() => Promise.reject(new Error('oops'))))),
    '"trial/rule" failed: oops',
  );
  assert.match(await failureOf(() => outcomesOf(problem(({ report }) => report({ messageId: 'lack' })))), '{{thing}}');
});

test('RuleTester fails each kind of wrong expectation', async () => {
  const bodies = [];
  const tester = new RuleTester({ test: (_name, body) => bodies.push(body) });
  const files = { 'README.md': 'x' };
  tester.run(
    'always',
    problem(({ report }) => report(lack('x'))),
    {
      valid: [{ name: 'has a finding', files }],
      invalid: [{ name: 'wrong line', files, findings: [{ messageId: 'lack', line: 9 }] }],
    },
  );
  tester.run(
    'level',
    submetric(() => {}),
    { levels: [{ name: 'too high', files, level: 3 }] },
  );
  const messages = await Promise.all(bodies.map(failureOf));
  assert.equal(
    messages.map((message) => message.slice(0, 12)),
    ['Expected no ', 'Expected [{"', 'Expected lev'],
  );
});

test.run();
