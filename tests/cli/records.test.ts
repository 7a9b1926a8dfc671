import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { levelOf, run } from '../support/cli.js';
import {
  claudeCall,
  daysAgo,
  GOVERNED,
  HOST_RULES,
  hostCommit,
  hostRequest,
  hostWith,
  jsonLines,
  NOW,
} from '../support/closed-loop.js';
import { runAsync, startGitHub, TOKEN } from '../support/github-server.js';
import { posixTest } from '../support/platform.js';
import { commit, createFolder, createRepository, git } from '../support/repository.js';
import { assertValid } from '../support/schemas.js';

const { 'tests/integration/test_store.py': integration, 'shop/store/schema.py': schema, ...firstFiles } = GOVERNED;
const root = createRepository(firstFiles);
commit(root, { 'tests/integration/test_store.py': integration, 'shop/store/schema.py': schema });
git(root, 'remote', 'add', 'origin', 'git@github.com:acme/shop.git');

const attested = (records, repository = 'acme/shop') =>
  JSON.stringify({
    formatVersion: 1,
    repository,
    records: records.map((it) => ({ source: 'ledger', time: daysAgo(3), ...it })),
  });
const ATTESTED = [
  { kind: 'cold-start', isolated: true, seconds: 40 },
  { kind: 'audit-trail' },
  { kind: 'rollback', environment: 'production' },
  { kind: 'effectiveness', metric: 'resolution-rate', value: 0.8, sampleSize: 50 },
];

const folder = createFolder({
  // Stand-ins for the tools, so that the test needs no Python. This linter keeps a cache, and says when it is used.
  'bin/ruff': '#!/bin/sh\nif [ -f "$0.cache" ]; then echo "cache hit"; fi\ntouch "$0.cache"\n',
  'bin/lint-imports': '#!/bin/sh\n',
  'bin/pytest': '#!/bin/sh\n',
  'pytest.xml': `<testsuite timestamp="${daysAgo(1)}"><testcase classname="tests.unit.test_cart" name="test_total"/>
    <testcase classname="tests.integration.test_store" name="test_store"/></testsuite>`,
  'logs/session.jsonl': jsonLines([
    ...claudeCall(root, 'a', 'Edit', { file_path: join(root, 'AGENTS.md') }),
    ...claudeCall(
      root,
      'b',
      'Read',
      { file_path: '.env' },
      { is_error: true, content: 'Permission to use Read has been denied.' },
    ),
  ]),
  'attested.json': attested(ATTESTED),
  'foreign.json': attested(ATTESTED, 'acme/other'),
  'volume.json': attested([{ kind: 'effectiveness', metric: 'lines-accepted', value: 1, sampleSize: 9 }]),
  'undated.json': attested([{ kind: 'audit-trail', time: 'yesterday' }]),
  'misspelt.json': attested([{ kind: 'cold-start', isolated: true, second: 4 }]),
  'newer.json': '{ "formatVersion": 2 }',
  'torn.json': '{ "formatVersion": ',
  'no-network.cjs': `require('node:net').Socket.prototype.connect = () => process.exit(9);
    const processes = require('node:child_process');
    for (const name of ['spawn', 'spawnSync', 'execFile', 'execFileSync', 'exec', 'execSync']) {
      const start = processes[name];
      processes[name] = (program, ...rest) => (['git', 'git.exe'].includes(require('node:path').basename(program)) ? start(program, ...rest) : process.exit(9));
    }
    require('node:module').syncBuiltinESMExports();`,
});

const GREEN = { lint: 'SUCCESS', 'codecov/project': 'SUCCESS' };
const repaired = (author) => [hostCommit({ lint: 'FAILURE' }), hostCommit(GREEN, { author })];
const pullRequests = [
  hostRequest(3, [hostCommit(GREEN)], { paths: ['ruff.toml'] }),
  hostRequest(2, repaired('autofix-ci[bot]')),
  hostRequest(1, repaired('Ada')),
];
const github = await startGitHub(hostWith({ branch: { rules: HOST_RULES }, pullRequests }));
test.after(github.close);

const SOURCES = {
  github: ['--github'],
  junit: ['--junit', 'pytest.xml'],
  transcripts: ['--transcripts', 'logs'],
  run: ['--run'],
  evidence: ['--evidence', 'attested.json'],
};

const env = { ...github.env, PATH: `${join(folder, 'bin')}${delimiter}${process.env.PATH}` };
const start = (args, more = {}) => runAsync([...args, '--now', NOW], { cwd: folder, env: { ...env, ...more } });

async function scanWith(args) {
  const { status, stdout, stderr } = await start([root, '--json', ...args]);
  assert.is(status, 0, stderr);
  assert.not.match(stdout + stderr, TOKEN);
  return JSON.parse(stdout);
}

const levelsOf = ({ submetrics }) => Object.fromEntries(submetrics.map(({ id, level }) => [id, level]));
const sourcesOf = ({ submetrics }) =>
  [...new Set(submetrics.flatMap(({ evidence }) => evidence.map((it) => it.source)))].sort();

posixTest('records take a repository to L5, and saved ones repeat the result offline', async () => {
  const full = await scanWith([...Object.values(SOURCES).flat(), '--save-evidence', 'saved.json']);
  assertValid('report', full);
  assert.equal([full.ladder.level, full.blockers], [5, []]);
  for (const id of ['1.1', '2.1', '3.1', '3.2', '4.1', '4.2', '4.3', '5.1', '5.2', '5.3'])
    assert.is(levelOf(full, id), 5, id);
  assert.equal(sourcesOf(full), ['attested', 'file', 'git', 'host', 'junit', 'run', 'transcript']);

  const saved = readFileSync(join(folder, 'saved.json'), 'utf8');
  assertValid('evidence', JSON.parse(saved));
  assert.not.match(saved, TOKEN);
  assert.not.match(saved, root);
  const asked = github.requests.length;
  const repeated = await scanWith(['--evidence', 'saved.json']);
  assert.is(github.requests.length, asked);
  assert.equal(sourcesOf(repeated), ['attested', 'file', 'git']);
  const resultOf = (report) => [levelsOf(report), report.score, report.ladder, report.capabilities, report.diagnostics];
  assert.equal(resultOf(repeated), resultOf(full));

  const both = await scanWith(['--evidence', 'saved.json', '--github']);
  const requests = both.records.filter(({ kind }) => kind === 'pull-request');
  assert.equal(
    requests.map(({ source, count }) => [source, count]),
    [['host', 3]],
  );
});

const SUPPORTED = {
  github: { 4.1: 4, 4.2: 4, 4.3: 4, 5.1: 4, 5.2: 3 },
  junit: { 3.1: 4 },
  transcripts: { 1.1: 4, 5.1: 3 },
  run: { 3.2: 4 },
  evidence: { 2.1: 4, 5.1: 4, 5.3: 4 },
};

for (const [name, lowered] of Object.entries(SUPPORTED)) {
  (name === 'run' ? test : posixTest)(`without --${name}, what it supported is lower`, async () => {
    const others = Object.entries(SOURCES).flatMap(([other, args]) => (other === name ? [] : args));
    const report = await scanWith(others);
    const top = Object.entries(levelsOf(report)).filter(
      ([id, level]) => level < 5 && /^(?:[12]\.1|3\.[12]|[45])/.test(id),
    );
    assert.equal(Object.fromEntries(top), lowered);
    if (name !== 'junit' && name !== 'run') assert.is(report.ladder.level, 4);
  });
}

test('with no flag, a scan opens no socket and starts nothing but git', async () => {
  const watched = { NODE_OPTIONS: `--require ${JSON.stringify(join(folder, 'no-network.cjs'))}` };
  assert.is((await start([root], watched)).status, 0);
  for (const flag of ['--github', '--run']) assert.is((await start([root, flag], watched)).status, 9);
});

test('explain and the terminal report show records, as attested', () => {
  const flags = [root, '--now', NOW, ...SOURCES.evidence];
  assert.match(run(['explain', '2.1', ...flags], { cwd: folder }).stdout.replace(/\s+/g, ' '), '(observed, attested)');
  assert.match(run(flags, { cwd: folder }).stdout, 'resolution-rate is 80% of 50, by ledger. (attested)');
});

test('records of another repository earn nothing, and the report says so', async () => {
  const report = await scanWith(['--evidence', 'foreign.json']);
  assert.is(levelOf(report, '2.1'), 4);
  assert.match(report.diagnostics[0].message, '4 attested records of another repository (acme/other)');
});

test('a source that fails outright is exit 2, with the cause', async () => {
  const failures = [
    [['--github'], 'does not accept the token', { GITHUB_TOKEN: 'wrong' }],
    [['--github'], 'needs a token', { GITHUB_TOKEN: '', GH_TOKEN: '' }],
    [['--junit', 'none/*.xml'], 'no file matches'],
    [['--transcripts', 'bin'], 'no log of'],
    [['--evidence', 'none.json'], 'no file none.json'],
    [['--evidence', 'torn.json'], 'not valid JSON'],
    [['--evidence', 'newer.json'], 'Upgrade'],
    [['--evidence', 'volume.json'], 'records.0.metric'],
    [['--evidence', 'undated.json'], 'records.0.time: it must be a date'],
    [['--evidence', 'misspelt.json'], 'no key "second"'],
    [['--save-evidence', 'empty.json'], 'needs a source'],
    [[...SOURCES.evidence, '--save-evidence', './attested.json'], 'would replace'],
    [[...SOURCES.evidence, '--save-evidence', 'newer.json'], 'Upgrade'],
    [[...SOURCES.evidence, '--save-evidence', 'torn.json'], 'torn.json, which is no evidence file'],
    [['--run', '--staged'], 'work tree'],
  ];
  await Promise.all(
    failures.map(async ([args, cause, more]) => {
      const { status, stdout, stderr } = await start([root, ...args], more);
      assert.equal([status, stdout], [2, '']);
      assert.match(stderr, cause);
    }),
  );
});

test.run();
