import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { runAction } from '../support/action.js';
import { CLI, run, runJson } from '../support/cli.js';
import { runAsync } from '../support/github-server.js';
import { commit, createFolder, git } from '../support/repository.js';
import { APPLICATION, addSource, application, CHECKS, CI, calling, jobWith, SHARED } from '../support/sources.js';

const WORKFLOWS = { [CI]: jobWith('workflow_call', ...CHECKS) };
const INLINE = { [CI]: jobWith('pull_request', ...CHECKS) };
const estate = createFolder();
const workflows = addSource(estate, 'acme/workflows', WORKFLOWS);
const shop = addSource(estate, 'acme/shop', { ...APPLICATION, ...calling(SHARED) });
const { score } = runJson([application(INLINE)]);

/** A folder that is laid out as a host is, for file URLs and for a server of plain files. */
function createHost() {
  const folder = createFolder();
  for (const [name, clone] of Object.entries({ workflows, shop })) {
    git(folder, 'clone', '--quiet', '--bare', clone, `acme/${name}.git`);
    git(folder, `--git-dir=acme/${name}.git`, 'update-server-info');
  }
  return folder;
}

async function serve(handler) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    handler(request.url.split('?')[0], response);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { server, requests, origin: `http://127.0.0.1:${server.address().port}` };
}

const filesOf = (folder) => (path, response) =>
  existsSync(join(folder, path)) ? response.end(readFileSync(join(folder, path))) : response.writeHead(404).end();

const scan = async (args, cache) =>
  JSON.parse((await runAsync([...args, '--json'], { env: { XDG_CACHE_HOME: cache } })).stdout);

test('a scan, verify and diff take sources', () => {
  assert.is(runJson([shop, '--sources', estate]).score, score);
  assert.is(runJson([shop, '--sources', createHostWithRemotes()]).score, score);
  const verify = (...flags) => run(['verify', '5.2', shop, '--level', '3', ...flags]).status;
  assert.equal([verify(), verify('--sources', estate)], [1, 0]);
  const moved = application(INLINE);
  commit(moved, calling(SHARED));
  assert.is(runJson(['diff', moved, '--base', 'HEAD~1', '--sources', estate]).delta, 0);
  const { status, stderr } = run([shop, '--sources', join(estate, 'gone')]);
  assert.is(status, 2);
  assert.match(stderr, '--sources: there is no folder');
});

function createHostWithRemotes() {
  const host = createHost();
  git(host, '--git-dir=acme/workflows.git', 'remote', 'set-url', 'origin', 'https://git.example.com/Acme/Workflows');
  return host;
}

test('the MCP server takes sources', async () => {
  const client = new Client({ name: 'test', version: '1.0.0' });
  const args = [CLI, 'mcp', '--sources', estate];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: shop, stderr: 'ignore' }));
  const result = await client.callTool({ name: 'scan', arguments: {} }).finally(() => client.close());
  assert.is(result.structuredContent.score, score);
});

test('the Action takes sources', async () => {
  const { outputs } = await runAction(application(calling(SHARED)), {
    name: 'push',
    inputs: { sources: estate, 'min-score': '1' },
  });
  assert.is(Number(outputs.score), score);
});

test('only --fetch asks the host, and what it brought serves when the host is gone', async () => {
  const { server, requests, origin } = await serve(filesOf(createHost()));
  const root = application(calling(SHARED), `${origin}/acme/shop.git`);
  const cache = createFolder();
  assert.ok((await scan([root], cache)).score < score);
  assert.equal([requests, readdirSync(cache)], [[], []]);

  assert.is((await scan([root, '--fetch'], cache)).score, score);
  assert.ok(requests.every((url) => url.startsWith('/acme/workflows.git/')));
  server.close();
  const later = await scan([root, '--fetch'], cache);
  assert.is(later.score, score);
  assert.match(later.diagnostics[0].message, 'as it was last fetched');
});

test('--fetch follows neither a redirect nor a name to another host', async () => {
  const other = await serve(filesOf(createHost()));
  const own = await serve((path, response) => response.writeHead(302, { location: other.origin + path }).end());
  const remote = `${own.origin}/acme/shop.git`;
  const redirected = await scan([application(calling(SHARED), remote), '--fetch'], createFolder());
  assert.match(redirected.diagnostics[0].message, 'acme/workflows could not be read');

  const host = `localhost:${other.server.address().port}`;
  const files = { '.gitlab-ci.yml': `include:\n  - component: ${host}/acme/workflows/ci@v3\n` };
  const named = await scan([application(files, remote), '--fetch'], createFolder());
  assert.match(named.diagnostics[0].message, 'it is on another host');
  assert.equal(other.requests, []);
});

test('a configuration can set neither flag', () => {
  for (const config of [{ sources: [estate] }, { fetch: true }]) {
    const { status, stderr } = run([application({ '.fluencyrc': JSON.stringify(config) })]);
    assert.is(status, 2);
    assert.match(stderr, Object.keys(config)[0]);
  }
});

test('a fleet resolves among its members, those of other shards and those that are URLs too', () => {
  const scoresOf = (...args) =>
    runJson(['fleet', '--jobs', '1', ...args])
      .repos.filter(({ name }) => name.endsWith('shop') || shop.endsWith(name))
      .map((row) => row.score);
  assert.equal(
    ['1/3', '2/3', '3/3'].flatMap((shard) => scoresOf(estate, '--shard', shard)),
    [score],
  );
  const host = createHost();
  const list = join(host, 'list.txt');
  writeFileSync(list, ['shop', 'workflows'].map((name) => pathToFileURL(join(host, `acme/${name}.git`))).join('\n'));
  assert.equal(scoresOf('--list', list), [score]);
});

test('a worker reads a shared workflow once for all who call it', () => {
  const callers = [1, 2, 3].map(() => application(calling(SHARED)));
  const trace = join(createFolder(), 'trace');
  const { repos } = runJson(['fleet', '--jobs', '1', '--sources', estate, ...callers], { env: { GIT_TRACE: trace } });
  assert.equal(
    repos.map((row) => row.score),
    [score, score, score],
  );
  const listing = `--full-tree ${git(workflows, 'rev-parse', 'HEAD')}`;
  assert.is(readFileSync(trace, 'utf8').split(listing).length - 1, 1);
});

test.run();
