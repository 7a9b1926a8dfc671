import { join } from 'node:path';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { parseCloneUrl } from '../../../core/snapshot/clone-url.js';
import { assembleFleet, errorRow } from '../../../features/fleet/assemble.js';
import { fromList, nameAll } from '../../../features/fleet/members.js';
import { mergeShards } from '../../../features/fleet/merge.js';
import { fromOrganisation } from '../../../features/fleet/organisation.js';
import { isInShard } from '../../../features/fleet/shards.js';
import { withTrend } from '../../../features/fleet/trend.js';
import { fleetCsv, rulesCsv } from '../../../formatters/overview/csv.js';
import { fleetHtml } from '../../../formatters/overview/html.js';
import { fleetMarkdown } from '../../../formatters/overview/markdown.js';
import { fleetStylish } from '../../../formatters/overview/stylish.js';
import { startGitHub } from '../../support/github-server.js';
import { createFolder } from '../../support/repository.js';

const step = (ruleId, points, message = 'Do it.') => ({
  ruleId,
  submetric: '1.1',
  title: 'Entry',
  level: 3,
  message,
  points,
  lifts: [],
});
const row = (name, score, steps = []) => ({ ...errorRow(name, ''), error: null, score, level: 2, steps });
const fleetOf = (rows, shard = undefined) => assembleFleet(rows, { overrides: [], shard });

test('only a URL of git’s own protocols is cloned', () => {
  const refused = [
    ...['--upload-pack=x', '-oX:a/b', 'ext::x', 'ext::x://a/b', 'fd::7', 'helper://host.test/a', '../a', 'C:\\a'],
    ...[
      'ssh://-oX/a',
      'ssh://%2doX/a',
      'ssh://-u@host.test/a',
      'git@host.test:-a',
      'https://host.test/',
      'https://host.test/a\tb',
    ],
  ];
  assert.equal(refused.filter(parseCloneUrl), []);
  for (const url of [
    'https://host.test/a/b.git',
    'git@host.test:a/b.git',
    'ssh://git@host.test/a/b',
    'git://host.test/a/b/',
  ]) {
    assert.equal(parseCloneUrl(url), {
      remote: { ...parseCloneUrl(url).remote, url },
      address: ['host.test', 'a', 'b'],
      isHosted: true,
    });
  }
  assert.equal(parseCloneUrl('https://me:p%40ss@host.test/a').remote, {
    url: 'https://host.test/a',
    credentials: 'me:p@ss',
  });
});

test('names are short and distinct, and a repeat is dropped', () => {
  const lines = [
    '# Ours',
    'https://one.test/a/b.git # main',
    'git@one.test:a/b',
    '',
    'https://two.test/a/b',
    'https://two.test/a/c',
    'oops://me:secret@x',
  ];
  const members = nameAll(fromList(join(createFolder({ 'list.txt': `\ufeff${lines.join('\r\n')}` }), 'list.txt')));
  assert.equal(
    members.map(({ name }) => name),
    ['one.test/a/b', 'two.test/a/b', 'a/c', 'list.txt:7'],
  );
  assert.not.match(JSON.stringify(members), 'secret');
});

test('every repository is in exactly one shard', () => {
  const holders = (name, count) =>
    Array.from({ length: count }, (_, index) => isInShard(name, { index: index + 1, count })).filter(Boolean);
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 1, max: 20 }), (name, count) => holders(name, count).length === 1),
    { seed: 1 },
  );
});

test('fixes are ranked by what the mean score gains, and an error counts for nothing', () => {
  const { fixes, summary } = fleetOf([
    row('b', 20, [step('rare', 5), step('common', 3)]),
    row('a', 41, [step('common', 4)]),
    errorRow('c', 'Gone.'),
  ]);
  assert.equal(summary, { scanned: 2, errors: 1, meanScore: 30.5 });
  assert.equal(
    fixes.map(({ ruleId, points, repos }) => [ruleId, points, repos]),
    [
      ['common', 3.5, ['a', 'b']],
      ['rare', 2.5, ['b']],
    ],
  );
});

test('a merge refuses parts that do not make one whole', () => {
  const part = (index, name, more = {}) => fleetOf([row(name, 10)], { index, count: 2, settings: 'x', ...more });
  const merge = (...parts) => {
    const folder = createFolder(Object.fromEntries(parts.map((each, index) => [index, JSON.stringify(each)])));
    return () => mergeShards(parts.map((_, index) => join(folder, String(index))));
  };
  assert.equal(merge(part(2, 'b'), part(1, 'a'))(), fleetOf([row('a', 10), row('b', 10)]));
  assert.throws(merge(part(1, 'a')), /Shard 2\/2 is missing/);
  assert.throws(merge(part(1, 'a'), part(1, 'b')), /given twice/);
  assert.throws(merge(part(1, 'a'), part(2, 'a')), /Two shards hold a/);
  assert.throws(merge(part(1, 'a'), part(2, 'b', { count: 3 })), /one of 3 shards/);
  assert.throws(merge(part(1, 'a'), part(2, 'b', { settings: 'y' })), /other settings/);
  assert.throws(merge(part(1, 'a'), { ...part(2, 'b'), toolVersion: '0.0.0' }), /version 0.0.0/);
  assert.throws(merge({ ...part(1, 'a'), repos: [{ name: 1 }] }), /repos/);
  assert.throws(merge(fleetOf([])), /not written with --shard/);
});

test('repository text stays text in every format', () => {
  const odd = '<img src=x>|\x1b[2J\n"@all';
  const found = { path: odd, line: 1, message: odd };
  const rules = [{ ruleId: 'a', severity: 'warn', count: 1, first: found, shared: [{ ...found, source: odd }] }];
  const before = { label: odd, fleet: fleetOf([{ ...row(odd, 5), rules: [] }]) };
  const now = fleetOf([{ ...row(odd, 10, [step('a', 1, odd)]), rules }, errorRow('broken', odd)]);
  const fleet = withTrend(now, [before]);
  const html = fleetHtml(fleet, () => 'a.html');
  const [markdown, terminal] = [fleetMarkdown(fleet), fleetStylish(fleet, { color: false, columns: 100 })];
  for (const text of [html, markdown, terminal, fleetCsv(fleet), rulesCsv(fleet)]) assert.not.match(text, '\x1b');
  assert.not.match(html, '<img');
  assert.not.match(markdown.replace(/`[^`]*`/g, ''), /<img|@all/);
  assert.equal(
    markdown
      .split('\n')
      .filter((line) => line.startsWith('|'))
      .map((line) => line.split(/(?<!\\)\|/).length),
    [14, 14, 14, 14],
  );
});

test('no CSV cell is a formula', () => {
  const cellOf = (name) =>
    fleetCsv(fleetOf([errorRow(name, 'x')]))
      .split('\r\n')[1]
      .replace(/,+x,,$/, '');
  assert.equal(['=1+1', '+1', '-1', '@A1', '\t=1', 'a;=1', '=A("b",1)', 'a-b'].map(cellOf), [
    "'=1+1",
    "'+1",
    "'-1",
    "'@A1",
    "' =1",
    `"a;'=1"`,
    `"'=A(""b"",1)"`,
    'a-b',
  ]);
});

test('an organisation is read page by page, and its token is given to its own host only', async () => {
  const repository = (name, more) => ({
    nameWithOwner: `acme/${name}`,
    diskUsage: 1,
    isArchived: false,
    isFork: false,
    isEmpty: false,
    url: `${origin}/acme/${name}`,
    ...more,
  });
  const repositories = () => [
    ...Array.from({ length: 120 }, (_, index) => repository(`r${index}`, {})),
    ...[{ isArchived: true }, { isFork: true }, { isEmpty: true }].map((more) => repository('old', more)),
    repository('away', { url: 'https://elsewhere.test/acme/away' }),
    repository('local', { url: 'file:///acme/local' }),
  ];
  const server = await startGitHub({ organization: ({ login }) => (login === 'acme' ? { repositories } : null) });
  const { origin } = new URL(server.connection.url);
  try {
    const { candidates, skipped } = await fromOrganisation('acme', server.connection);
    assert.equal([candidates.length, skipped], [122, 3]);
    assert.equal(
      candidates.filter((each) => !each.origin.credentials).map(({ address }) => address.at(-1)),
      ['away', 'local'],
    );
    assert.match(await fromOrganisation('nobody', server.connection).catch(String), /nobody could not all be listed/);
  } finally {
    server.close();
  }
});

test.run();
