import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { recordEvent } from '../../../features/mx/record.js';
import { openStore } from '../../../features/mx/storage/store.js';
import { at, NOW, reportAt } from '../../support/mx.js';
import { commit, createFolder, createRepository, git, writeFiles } from '../../support/repository.js';
import { assertValid } from '../../support/schemas.js';

const record = (root, session) => recordEvent(root, { type: 'session', session }, NOW);
const sessionsIn = (root) =>
  openStore(root)
    .read('events')
    .map(({ session }) => session)
    .sort();

test('an event is one line that its schema describes', () => {
  const root = createFolder();
  const text = readFileSync(join(root, recordEvent(root, { type: 'friction', note: 'Two\nlines' }, NOW)), 'utf8');
  assert.is(text, `{"formatVersion":1,"type":"friction","time":"${at(15)}","note":"Two\\nlines"}\n`);
  assertValid('mx-event', JSON.parse(text));
});

test('an event that lacks what its type needs is not stored', () => {
  const root = createFolder();
  assert.throws(() => recordEvent(root, { type: 'deferred', session: 'a' }), /"id" is required/);
  assert.throws(() => recordEvent(root, { type: 'review', author: 'a', reviewer: 'b' }), /"verdict" is required/);
  assert.throws(() => record(root, ' '), /session: it must be text that is not blank/);
  assert.not.ok(existsSync(join(root, '.fluency')));
});

test('a damaged line is named and skipped, and what a killed writer left does no harm', async () => {
  const root = createFolder();
  const path = record(root, 'a');
  const line = (fields) => JSON.stringify({ formatVersion: 1, type: 'session', time: at(14), session: 'b', ...fields });
  const lines = ['{"formatVersion":1,"ty', line({ time: '2026-13-45T00:00:00Z' }), line({ type: 'nap' }), line({})];
  appendFileSync(join(root, path), lines.join('\r\n'));
  writeFiles(root, { '.fluency/events/.2026.jsonl.0a1b.tmp': '{"formatV', '.fluency/metrics/cut.json': '{\n' });
  record(root, 'c');

  const report = await reportAt(root);
  assert.is(report.frictionTicketsRatio.sampleSize, 3);
  assert.equal(
    report.diagnostics.map((diagnostic) => `${diagnostic.path}:${diagnostic.line}`),
    ['.fluency/metrics/cut.json:1', `${path}:2`, `${path}:3`, `${path}:4`],
  );
});

test('an empty file and a day that does not exist are named', async () => {
  const root = createFolder({
    '.fluency/events/a.jsonl': '',
    '.fluency/events/b.jsonl': '{"formatVersion":1,"type":"friction","time":"2026-02-31T00:00:00Z"}',
  });
  assert.equal(
    (await reportAt(root)).diagnostics.map(({ message }) => message),
    ['It was skipped: it is empty.', 'It was skipped: time: there is no such time.'],
  );
});

test('a file of a newer format is refused by readers and writers, and stays as it is', async () => {
  const newer = '{"formatVersion":2}\n';
  const root = createFolder({ '.fluency/events/next.jsonl': newer });
  assert.throws(() => record(root, 'a'), /events\/next.jsonl has format version 2/);
  assert.match(await reportAt(root, { save: true }).catch(({ message }) => message), 'Upgrade fluency-lint');
  assert.equal(readdirSync(join(root, '.fluency'), { recursive: true }).length, 2);
  assert.is(readFileSync(join(root, '.fluency/events/next.jsonl'), 'utf8'), newer);
});

test('nothing is written or read through a link that leaves the repository', () => {
  const outside = createFolder();
  const links = [
    { '.fluency': { symlink: outside } },
    { '.fluency/events': { symlink: outside } },
    { '.fluency': { symlink: join(outside, 'missing') } },
    { '.fluency': { symlink: '.git' }, '.git/HEAD': '' },
    { '.fluency': 'A file.' },
  ];
  for (const files of links) assert.throws(() => record(createFolder(files), 'a'), /must be a folder inside/);
  assert.equal(readdirSync(outside), []);

  const foreign = join(outside, record(outside, 'foreign'));
  assert.equal(sessionsIn(createFolder({ '.fluency/events/a.jsonl': { symlink: foreign } })), []);
});

test('two branches that each record and save merge without a conflict', async () => {
  const root = createRepository({ 'README.md': '# Shop\n' });
  git(root, 'branch', 'other');
  for (const branch of ['other', 'main']) {
    git(root, 'switch', '--quiet', branch);
    record(root, branch);
    await reportAt(root, { save: true });
    commit(root, {});
  }
  git(root, 'merge', '--quiet', '--no-edit', 'other');
  assert.equal(sessionsIn(root), ['main', 'other']);
  assert.is((await reportAt(root)).trend.length, 2);
});

test.run();
