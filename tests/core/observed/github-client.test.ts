import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createClient } from '../../../core/observed/github/client.js';
import { connectionFrom, requireServes } from '../../../core/observed/github/connection.js';
import { parseRemote } from '../../../core/observed/repository.js';
import { forbidden, startGitHub, TOKEN } from '../../support/github-server.js';

const NAME = '{ repository(owner: "acme", name: "shop") { name description } }';
const ISSUES = `query($first: Int!, $after: String) { repository(owner: "acme", name: "shop") {
  issues(first: $first, after: $after) { pageInfo { hasNextPage endCursor } nodes { number } } } }`;
const COMMENT = 'mutation { addComment(input: { subjectId: "1", body: "Hello" }) { clientMutationId } }';
const issues = Array.from({ length: 25 }, (_, number) => ({ number }));
const paging = { size: 10, pick: (data) => data.repository.issues };

const servers = [];
test.after(() => servers.forEach((server) => void server.close()));

async function start(fault = undefined, limits = {}, root = {}) {
  const server = await startGitHub({ repository: { name: 'shop', issues }, ...root }, { fault });
  servers.push(server);
  return { ...server, client: createClient(server.connection, { retryMs: 1, ...limits }) };
}

const failure = (promise) =>
  promise.then(
    () => assert.unreachable('It should have failed.'),
    (error) => error,
  );

test('the environment alone chooses the endpoint', () => {
  const urlFor = (env) => connectionFrom({ GH_TOKEN: 't', ...env }).url;
  assert.is(urlFor({}), 'https://api.github.com/graphql');
  assert.is(urlFor({ GH_HOST: 'git.example.com' }), 'https://git.example.com/api/graphql');
  assert.is(urlFor({ GH_HOST: 'acme.ghe.com' }), 'https://api.acme.ghe.com/graphql');
  assert.throws(() => urlFor({ GITHUB_GRAPHQL_URL: 'http://git.example.com/graphql' }), /https/);
  assert.throws(() => connectionFrom({}), /GITHUB_TOKEN or GH_TOKEN/);
  const connection = connectionFrom({ GH_TOKEN: 't' });
  assert.throws(() => requireServes(connection, { host: 'github.com.example.org' }), /GH_HOST/);
  assert.not.throws(() => requireServes(connection, { host: 'github.com-work' }));
});

test('remotes are read in each form, without their credentials', () => {
  const urls = [
    'git@github.com:acme/shop.git',
    'https://u:secret@GitHub.com/acme/shop/',
    'ssh://github.com:22/acme/shop',
  ];
  for (const url of urls) assert.equal(parseRemote(url), { host: 'github.com', owner: 'acme', name: 'shop' });
  for (const url of ['', '../shop', '/srv/acme/shop', 'C:/acme/shop', 'file:///acme/shop'])
    assert.not.ok(parseRemote(url));
});

test('partial data is kept, with its errors', async () => {
  const { client } = await start(undefined, {}, { repository: { name: 'shop', description: forbidden } });
  const { data, errors } = await client.request(NAME);
  assert.is(data.repository.name, 'shop');
  assert.equal(errors, ['Resource not accessible by integration']);
});

test('pages are followed, and halved when the server times out', async () => {
  const { client, requests } = await start((_, index) => (index === 1 ? { status: 502 } : undefined));
  assert.equal(await client.list(ISSUES, {}, paging), { nodes: issues, errors: [], complete: true });
  assert.equal(
    requests.map(({ variables }) => variables.first),
    [10, 10, 5, 5, 5],
  );
});

test('the request bound keeps the pages that were read', async () => {
  const { client, requests } = await start(undefined, { requests: 2 });
  const { nodes, complete, errors } = await client.list(ISSUES, {}, paging);
  assert.equal([nodes.length, complete, requests.length], [20, false, 2]);
  assert.match(errors[0], 'bound of 2');
});

test('a short rate limit is waited for, and nothing is sent into a long one', async () => {
  const short = await start((_, index) => (index === 0 ? { status: 403, headers: { 'retry-after': '0' } } : undefined));
  assert.is((await short.client.request(NAME)).data.repository.name, 'shop');

  const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.round(Date.now() / 1000) + 3000) };
  const long = await start(() => ({ headers, body: { errors: [{ message: 'Spent' }] } }));
  assert.is((await failure(long.client.request(NAME))).kind, 'rate-limit');
  assert.is((await failure(long.client.request(NAME))).kind, 'rate-limit');
  assert.is(long.requests.length, 1);
});

test('each outright failure is named, and never shows the token', async () => {
  const faults = [
    [{ status: 401, body: { message: `Bad ${TOKEN}` } }, 'unauthorized'],
    [{ status: 404 }, 'rejected'],
    [{ body: '<html>' }, 'unavailable'],
    ['drop', 'unavailable'],
    ['hang', 'unavailable'],
  ];
  for (const [fault, kind] of faults) {
    const { client } = await start(() => fault, fault === 'hang' ? { timeoutMs: 50 } : {});
    const error = await failure(client.request(NAME));
    assert.is(error.kind, kind);
    assert.not.match(error.message, TOKEN);
  }
});

test('a redirect is not followed', async () => {
  const other = await start();
  const { client } = await start(() => ({ status: 307, headers: { location: other.connection.url } }));
  await failure(client.request(NAME));
  assert.is(other.requests.length, 0);
});

test('a mutation is not repeated after a server error, and a read-only token is told apart', async () => {
  const broken = await start(() => ({ status: 502 }));
  await failure(broken.client.request(COMMENT));
  assert.is(broken.requests.length, 1);
  const readOnly = await start(undefined, {}, { addComment: forbidden });
  assert.is((await failure(readOnly.client.request(COMMENT))).kind, 'refused');
});

test.run();
