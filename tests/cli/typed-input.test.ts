import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { run, runJson } from '../support/cli.js';
import { createFolder, createRepository, git } from '../support/repository.js';
import { TIDY } from '../support/samples.js';

const refusal = (files, ...args) => run(args, { cwd: createFolder(files) }).stderr;

test('JSON that does not parse is refused with its line', () => {
  const text = '{\n  "extends": "strict",\n}\n';
  assert.match(refusal({ '.fluencyrc.json': text }), 'it does not parse: property name expected on line 3');
  assert.match(refusal({ 'records.json': text }, '--evidence', 'records.json'), 'expected on line 3');
});

test('a number in quotation marks is named as such', () => {
  assert.match(refusal({ '.fluencyrc.yaml': 'rules: { "1.1": "2" }\n' }), 'write 2 without quotation marks');
});

test('the first word of a name suggests the name', () => {
  assert.match(refusal(TIDY, '--agent', 'claude'), 'Did you mean "claude-code"?');
});

test('a word that is no folder is taken for a mistyped command', () => {
  assert.match(refusal(TIDY, 'explian'), 'Did you mean "explain"?');
  assert.match(refusal(TIDY, 'scan'), 'A scan needs no command.');
  assert.is(refusal(TIDY, 'src'), '');
});

test('the id of a capability or a blocker is named as such', () => {
  assert.match(refusal(TIDY, 'explain', 'context-map'), 'a capability, made of 1.1, 1.2 and 1.3');
  assert.match(refusal(TIDY, 'explain', 'no-agent-route'), 'It is a blocker');
});

test('a flag that would do nothing is refused', () => {
  assert.match(refusal(TIDY, '--workspaces', '--mx'), 'cannot be used with');
  assert.match(refusal(TIDY, '--print-config', '--output', 'config.json'), 'cannot be used with');
});

test('ax takes what is spelled as a path for the folder, and a bare word for the task', () => {
  const cwd = createFolder(TIDY);
  const modeOf = (argument) => runJson(['ax', argument], { cwd }).mode;
  assert.equal([cwd, './src', 'src'].map(modeOf), ['repo', 'repo', 'task']);
});

test('a record’s time may have a space before it, and a zone without a colon', () => {
  const records = [
    { kind: 'audit-trail', source: 'gateway', time: '2026-02-27 09:30:00Z' },
    { kind: 'rollback', source: 'deploys', environment: 'production', time: '2026-02-27T09:30:00+0100' },
  ];
  const evidence = JSON.stringify({ formatVersion: 1, repository: 'acme/shop', records });
  const cwd = createRepository({ ...TIDY, 'records.json': evidence });
  git(cwd, 'remote', 'add', 'origin', 'git@github.com:acme/shop.git');
  const report = runJson(['--evidence', 'records.json', '--now', '2026-03-01'], { cwd });
  assert.equal([report.records.length, report.diagnostics], [2, []]);
});

test('--now refuses a day that does not exist', () => {
  assert.match(refusal(TIDY, '--now', '2026-02-31'), 'It must be a date');
});

test.run();
