import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { levelOf } from '../support/cli.js';
import { daysAgo, GOVERNED, HOST_RULES, hostWith, NOW } from '../support/closed-loop.js';
import { runAsync, startGitHub, TOKEN } from '../support/github-server.js';
import { commit, createFolder, git } from '../support/repository.js';
import { assertValid } from '../support/schemas.js';

const estate = createFolder();
for (const name of ['local', 'shop', 'till']) {
  git(estate, 'init', '--quiet', '--initial-branch=main', name);
  commit(join(estate, name), name === 'shop' ? GOVERNED : { 'main.c': `int ${name};\n` });
  if (name !== 'local') git(join(estate, name), 'remote', 'add', 'origin', `git@github.com:acme/${name}.git`);
}

const { repository } = hostWith({ branch: { rules: HOST_RULES } });
const HOST = { repository: () => repository({ owner: 'acme', name: 'shop' }) };
const limited = (seconds) => ({ status: 403, headers: { 'retry-after': seconds }, body: { message: 'rate limit' } });

async function ask(args, options = {}) {
  const { env, requests, close } = await startGitHub(HOST, options);
  const { status, stdout, stderr } = await runAsync([...args, '--json', '--now', NOW], { env }).finally(close);
  assert.not.match(stdout + stderr, TOKEN);
  return { status, stderr, result: JSON.parse(stdout), asked: requests.map(({ variables }) => variables.name) };
}

test('each repository gets its own records, one after another, and a rate limit is waited out', async () => {
  const record = { kind: 'cold-start', isolated: true, seconds: 40, source: 'ledger', time: daysAgo(3) };
  const records = [record, { ...record, repository: 'acme/typo' }];
  const folder = createFolder({ 'a.json': JSON.stringify({ formatVersion: 1, repository: 'acme/shop', records }) });
  const fault = (_, index) => (index === 2 ? limited('1') : undefined);
  const { result, stderr, asked } = await ask(['fleet', estate, '--github', '--evidence', folder, '-j', '3'], {
    fault,
  });
  assertValid('fleet', result);
  assert.equal([result.summary.errors, result.records], [0, ['github', 'evidence']]);
  assert.equal(asked.filter((name, index) => name !== asked[index - 1]).sort(), ['shop', 'till']);
  for (const text of ['Waiting 1 s', 'local is scanned without records', 'records of acme/typo'])
    assert.match(stderr, text);

  const shop = [join(estate, 'shop'), '--no-config'];
  const { result: observed } = await ask([...shop, '--github', '--evidence', join(folder, 'a.json')]);
  const { result: plain } = await ask(shop);
  assert.is(result.repos[1].score, observed.score);
  for (const id of ['2.1', '4.2']) assert.ok(levelOf(observed, id) > levelOf(plain, id), id);
});

test('past the longest wait nothing more is sent, and no repository is scored on a part of its records', async () => {
  const fault = (_, index) => (index >= 2 ? limited('600') : undefined);
  const { status, result, asked } = await ask(['fleet', estate, '--github', '--rate-limit-wait', '5'], { fault });
  assert.equal([status, asked.length, result.repos[0].error], [1, 3, null]);
  for (const { error } of result.repos.slice(1)) assert.match(error, '--rate-limit-wait');
});

test('a token that is refused is sent once', async () => {
  const { result, asked } = await ask(['fleet', estate, '--github'], { fault: () => ({ status: 401 }) });
  assert.equal([asked.length, result.summary.errors], [1, 2]);
});

test.run();
