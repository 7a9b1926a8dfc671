import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { assess } from '../../../cli/project/assess.js';
import { assembleFleet, errorRow } from '../../../features/fleet/assemble.js';
import { talliesOf } from '../../../features/fleet/by-rule.js';
import { mergeShards } from '../../../features/fleet/merge.js';
import { readEarlier, requireSameAgent, withTrend } from '../../../features/fleet/trend.js';
import { fleetCsv, rulesCsv } from '../../../formatters/overview/csv.js';
import { fleetHtml } from '../../../formatters/overview/html.js';
import { fleetMarkdown } from '../../../formatters/overview/markdown.js';
import { fleetStylish } from '../../../formatters/overview/stylish.js';
import { BARE_CONTEXT, openFolder } from '../../support/project.js';
import { assertValid } from '../../support/schemas.js';

const POLICY = 'acme/security-policy';
const row = (name, score, rules = []) => ({ ...errorRow(name, ''), error: null, score, level: 2, rules });
const fleetOf = (...rows) => assembleFleet(rows, { overrides: [] });
const failing = {
  ruleId: POLICY,
  severity: 'error',
  count: 2,
  first: { path: 'README.md', line: 1, message: 'None.' },
};
const undecided = { ruleId: POLICY, severity: 'error', count: 0, undecided: true };
const pages = (fleet) => [fleetStylish(fleet, BARE_CONTEXT), fleetMarkdown(fleet), fleetHtml(fleet, () => undefined)];
const stored = (name, version = '0.1') => join(import.meta.dirname, 'fixtures', version, `${name}.json`);

test('a finding is tallied, and one that rests on something unknown leaves its rule undecided', async () => {
  const rules = { 'security-policy': { file: 'SECURITY.md' }, scanned: { runsBeforeMerge: 'secret-scan' } };
  const { project } = await openFolder({
    '.fluencyrc.json': JSON.stringify({ plugins: [{ name: 'acme', rules }] }),
    '.github/workflows/ci.yml': 'on: pull_request\njobs:\n  all:\n    uses: acme/flows/.github/workflows/ci.yml@v1\n',
  });
  const tallies = talliesOf(await assess(project), project.settings.policy.severities);
  assert.equal(
    tallies.filter(({ ruleId }) => ruleId.startsWith('acme/')).map((it) => [it.ruleId, it.count, it.undecided]),
    [
      ['acme/scanned', 0, true],
      [POLICY, 1, undefined],
    ],
  );
});

test('every format says who fails a rule', () => {
  const note = { ...failing, ruleId: 'a/note', severity: 'info' };
  const fleet = fleetOf(
    row('till', 9, [note, failing]),
    row('api', 9, [failing]),
    row('web', 9, [note]),
    row('odd', 9, [undecided]),
  );
  assertValid('fleet', fleet);
  assert.equal(
    fleet.rules.map(({ ruleId, repos, findings, undecided }) => [ruleId, repos, findings, undecided]),
    [
      [POLICY, ['api', 'till'], 4, ['odd']],
      ['a/note', ['till', 'web'], 4, []],
    ],
  );
  for (const page of pages(fleet)) {
    const [entry] = page.match(/acme\/security-policy[\s\S]*?a\/note/);
    assert.match(entry, /4 errors in 2 repositories[\s\S]*api[\s\S]*till[\s\S]*told in `?odd/);
    assert.not.match(entry, 'web');
  }
  assert.equal(fleetCsv(fleet).match(/^\w+(?=,.*security-policy)/gm), ['api', 'till']);
  assert.equal(rulesCsv(fleet).match(/(?<=^acme\/security-policy,)\w+,\w+/gm), [
    'error,api',
    'error,till',
    'unknown,odd',
  ]);
});

test('a finding of a shared workflow is shown once', () => {
  const shared = [{ source: 'acme/flows@v3', path: 'ci.yml', line: 7, message: 'It cannot fail.' }];
  const tally = { ruleId: 'a/masked', severity: 'warn', count: 0, shared };
  const fleet = fleetOf(row('b', 9, [tally]), row('a', 9, [tally]));
  assertValid('fleet', fleet);
  assert.equal([fleet.rules[0].findings, fleet.rules[0].shared], [1, [{ ...shared[0], repos: ['a', 'b'] }]]);
  for (const page of [...pages(fleet), rulesCsv(fleet)]) assert.is(page.match(/It cannot fail/g).length, 1);
});

test('a trend compares the repositories that both runs scanned, and the unknown is no repair', () => {
  const before = fleetOf(row('a', 10, [failing]), row('b', 50), row('c', 20, [failing]), row('d', 1, [failing]));
  const now = fleetOf(
    row('a', 20),
    row('b', 46, [failing]),
    row('c', 20, [undecided]),
    errorRow('d', 'Gone.'),
    row('e', 99),
  );
  const fleet = withTrend(now, [{ label: 'may', fleet: before }]);
  assertValid('fleet', fleet);
  assert.equal(fleet.trend.runs, [
    { label: 'may', scanned: 4, meanScore: 20.3, compared: 3, change: 2, judgedAlike: true },
  ]);
  assert.equal(fleet.trend.rules, [{ ruleId: POLICY, severity: 'error', new: ['b'], gone: ['a'] }]);
  for (const page of pages(fleet)) assert.match(page, /Since may.*\+2\.0[\s\S]*Fell.*b`? \(-4\.0\)[\s\S]*Now failing/);
  assert.match(fleetCsv(fleet), /^b,.*,-4\r$/m);
  assert.throws(() => requireSameAgent([{ label: 'may', fleet: before }], 'codex'), /may scores for every agent/);
});

test('files of 0.1.0 merge as they did and serve as history, and their rules are unknown', () => {
  const merged = mergeShards([stored('shard-2'), stored('shard-1')]);
  assert.equal(merged, JSON.parse(readFileSync(stored('merged'), 'utf8')));
  for (const page of pages(merged)) assert.match(page, 'kept no rules');
  const [{ name, score }] = merged.repos;
  const { trend } = withTrend(fleetOf(row(name, score + 1, [failing])), [readEarlier(stored('merged'), 'old')]);
  assert.equal([trend.runs[0].change, trend.rules], [1, []]);
  assert.throws(() => readEarlier(stored('shard-1'), 'old'), /one shard/);
});

test('files of 0.2.0 merge as they did, with their rules, and serve as history', () => {
  const [first, second, whole] = ['shard-1', 'shard-2', 'merged'].map((name) => stored(name, '0.2'));
  const merged = mergeShards([second, first]);
  assert.equal(merged, JSON.parse(readFileSync(whole, 'utf8')));
  assert.ok(merged.rules.length > 0);
  const { name, score } = merged.repos[0];
  const { trend } = withTrend(fleetOf(row(name, score + 1, [failing])), [readEarlier(whole, 'old')]);
  assert.is(trend.runs[0].change, 1);
});

test.run();
