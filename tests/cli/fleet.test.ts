import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { clone } from '../../core/snapshot/clone.js';
import { CLI, run, runJson } from '../support/cli.js';
import { runAsync, TOKEN } from '../support/github-server.js';
import { MONOREPOS, workflow } from '../support/monorepos.js';
import { posixTest, temporaryIn } from '../support/platform.js';
import { commit, createFolder, createRepository, git, writeFiles } from '../support/repository.js';
import { assertValid } from '../support/schemas.js';

const estate = createFolder();
const marker = join(createFolder(), 'ran');
const NAMES = ['bare', 'coded', 'tested'];
const FILES = {
  bare: { 'main.c': 'int main() {}\n' },
  coded: {
    'fluency.config.cjs': `require('fs').writeFileSync(${JSON.stringify(marker)}, '');\nmodule.exports = {};\n`,
  },
  tested: {
    ...MONOREPOS.npm.files,
    '.github/workflows/ci.yml': workflow([MONOREPOS.npm.all]),
    '.fluencyrc': '{"scoring":false}',
  },
};
for (const name of NAMES) {
  git(estate, 'init', '--quiet', '--initial-branch=main', name);
  commit(join(estate, name), FILES[name]);
}

const listOf = (...lines) => join(createFolder({ 'list.txt': lines.join('\n') }), 'list.txt');
const read = (...parts) => readFileSync(join(...parts), 'utf8');

async function serve(handler) {
  const server = createServer(handler);
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

test('a row equals a scan with no configuration, and a broken repository is a row', () => {
  const fleet = runJson(['fleet', estate, join(estate, 'gone'), join(estate, 'bare')], { cwd: join(estate, 'coded') });
  assertValid('fleet', fleet);
  assert.equal(
    fleet.repos.map(({ name, error }) => [name, error === null]),
    [
      ['bare', true],
      ['coded', true],
      ['gone', false],
      ['tested', true],
    ],
  );
  const alone = runJson([join(estate, 'tested'), '--no-config']);
  assert.equal(
    [fleet.repos[3].score, fleet.repos[3].steps[0].message],
    [alone.score, alone.recommendations[0].message],
  );
  assert.equal([fleet.status, existsSync(marker)], [1, false]);
});

test('the operator’s configuration holds for all, and a crash or an endless scan costs one row', () => {
  const rule = `{ meta: { kind: 'problem', severity: 'warn', capability: 'context-map', family: 'agent-entrypoint',
    docs: { description: 'Odd.' }, messages: { odd: { message: 'Odd.', cost: 'Time.', repair: 'Mend it.' } } },
    check({ facts: { files }, report }) {
      if (files.isFile('main.c')) for (;;);
      if (files.isFile('fluency.config.cjs')) process.exit(7);
      report({ messageId: 'odd' });
    } }`;
  const config = `export default { plugins: [{ name: 'ours', rules: { odd: ${rule} } }], rules: { 'ours/odd': 'error' } };`;
  const file = join(createFolder({ 'all.mjs': config }), 'all.mjs');
  const { repos } = runJson(['fleet', estate, '--config', file, '--timeout', '5']);
  assert.match(repos[0].error, 'stopped after 5 s');
  assert.match(repos[1].error, 'crashed (exit code 7)');
  assert.equal([repos[2].error, repos[2].failures], [null, ['Found 1 error.']]);
});

test('merged shards equal one run, in every format', () => {
  const formats = ['json:fleet.json', 'csv:fleet.csv', 'rules-csv:rules.csv', 'markdown:fleet.md', 'html:index.html'];
  const outputs = [...formats.flatMap((format) => ['-f', format]), '--reports', 'reports'];
  const scan = ['fleet', estate, 'gone', '--min-score', '10'];
  const [whole, parts] = [createFolder(), createFolder()];
  const shards = [1, 2, 3].map((index) => {
    run([...scan, '--shard', `${index}/3`, '--reports', 'reports', '--json', '-o', `${index}.json`], { cwd: parts });
    return `${index}.json`;
  });
  assert.ok(shards.filter((file) => JSON.parse(read(parts, file)).repos.length > 0).length > 1);
  const one = run([...scan, ...outputs], { cwd: whole });
  const merged = run(['fleet', '--merge', ...shards.toReversed(), ...outputs], { cwd: parts });
  assert.equal([merged.status, merged.stdout], [1, one.stdout]);
  assert.match(one.stderr, /\[4\/4\] /);
  const links = new Set([...read(whole, 'index.html').matchAll(/<a href="([^"]+)"/g)].map(([, link]) => link));
  assert.is(links.size, 3);
  for (const link of links) assert.match(read(parts, link), '<a href="../index.html">');
  for (const file of [...formats.map((format) => format.split(':')[1]), ...links])
    assert.is(read(parts, file), read(whole, file));
});

test('a list is cloned with its history into a folder that is removed', () => {
  const origin = createRepository({ 'AGENTS.md': 'Start at `src/old.js`.\n', 'src/old.js': 'export const one = 1;\n' });
  commit(origin, { 'src/old.js': null, 'src/new.js': 'export const one = 1;\n' });
  git(origin, 'config', 'uploadpack.allowFilter', 'true');
  const [temporary, cwd] = [createFolder(), createFolder()];
  const list = listOf(pathToFileURL(origin), pathToFileURL(join(estate, 'nothing')), '--bare');
  const { repos } = runJson(['fleet', '--list', list, '-f', 'html:all.html'], { cwd, env: temporaryIn(temporary) });
  assert.equal(
    repos.map(({ name }) => name),
    ['list.txt:3', 'nothing', basename(origin)],
  );
  assert.match(repos[0].error, 'It is not an https');
  assert.match(repos[1].error, 'It could not be cloned: ');
  const report = readdirSync(join(cwd, 'all-reports')).find((name) => name.endsWith('.json'));
  assert.match(read(cwd, 'all-reports', report), 'it was moved to `src/new.js`');
  assert.equal(readdirSync(temporary), []);
});

test('an organisation is cloned with the token, which follows no redirect and is kept nowhere', async () => {
  git(join(estate, 'tested'), 'update-server-info');
  const strays = [];
  const elsewhere = await serve((request, response) => strays.push(request.url) && response.writeHead(404).end());
  const basic = Buffer.from(`x-access-token:${TOKEN}`).toString('base64');
  const { origin } = await serve(({ url, headers }, response) => {
    const nodes = ['tested', 'moved'].map((name) => ({ nameWithOwner: `acme/${name}`, url: `${origin}/acme/${name}` }));
    const data = { organization: { repositories: { nodes, pageInfo: { hasNextPage: false } } } };
    const file = join(estate, 'tested/.git', url.split('?')[0].replace('/acme/tested', ''));
    if (url === '/graphql')
      response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ data }));
    else if (url.startsWith('/acme/moved')) response.writeHead(302, { location: elsewhere.origin + url }).end();
    else if (headers.authorization === `Basic ${basic}` && existsSync(file)) response.end(readFileSync(file));
    else response.writeHead(404).end();
  });
  const cwd = createFolder();
  const env = { GITHUB_GRAPHQL_URL: `${origin}/graphql`, GITHUB_TOKEN: TOKEN, GIT_TRACE: join(cwd, 'trace') };
  const { stdout, stderr } = await runAsync(['fleet', '--org', 'acme', '--json', '--reports', '.'], { cwd, env });
  assert.equal(
    JSON.parse(stdout).repos.map(({ name, score }) => [name, score > 0]),
    [
      ['acme/moved', false],
      ['acme/tested', true],
    ],
  );
  assert.equal(strays, []);
  assert.match(read(cwd, 'trace'), 'git clone');
  const written = [stdout, stderr, ...readdirSync(cwd).map((name) => read(cwd, name))].join();
  assert.not(written.includes(TOKEN) || written.includes(basic));

  clone({ url: pathToFileURL(join(estate, 'bare')).href, credentials: TOKEN }, join(cwd, 'clone'));
  assert.not.match(read(cwd, 'clone/.git/config'), /header/i);
});

posixTest('an interrupt ends a clone that hangs, and removes it', async () => {
  const { server, origin } = await serve(() => {});
  const temporary = createFolder();
  const options = { env: { ...process.env, ...temporaryIn(temporary) }, stdio: 'ignore' };
  const command = spawn(process.execPath, [CLI, 'fleet', '--list', listOf(`${origin}/acme/slow`)], options);
  const [{ socket }] = await once(server, 'request');
  command.kill('SIGINT');
  const [[, signal]] = await Promise.all([
    once(command, 'exit'),
    new Promise((resolve) => socket.on('close', resolve)),
  ]);
  assert.equal([signal, readdirSync(temporary)], ['SIGINT', []]);
});

test('bad usage is exit 2, before any scan', () => {
  const cwd = createFolder();
  writeFiles(cwd, { 'bad.json': '{"rules":{"no/such":"warn"}}', 'empty.txt': '# None\n' });
  const mistakes = [
    [],
    ['gone'],
    ['--list', 'empty.txt'],
    ['--merge'],
    ...[
      ['--shard', '0/2'],
      ['-j', '0'],
      ['-c', 'bad.json'],
      ['-f', 'sarif'],
      ['--github'],
      ['--evidence', 'bad.json'],
      ['--history', 'bad.json'],
    ].map((flags) => [estate, ...flags]),
  ];
  for (const args of mistakes) {
    const { status, stderr } = run(['fleet', ...args], { cwd });
    assert.equal([status, stderr.includes('Scanning')], [2, false], args.join(' '));
  }
});

test.run();
