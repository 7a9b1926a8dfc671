import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CLI, runJson } from '../support/cli.js';
import { guided, LINKS } from '../support/mx.js';
import { createFolder, createRepository, writeFiles } from '../support/repository.js';

/** Calls `use` with the SDK's own client, connected to a server that was started in `cwd`. */
async function serving(cwd, use) {
  const client = new Client({ name: 'test', version: '1.0.0' });
  const faults = [];
  client.onerror = (error) => faults.push(error.message);
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp', '--trust'], cwd, stderr: 'ignore' }),
  );
  async function call(name, input = {}) {
    const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
    if (isError) return { error: content[0].text };
    assert.equal(JSON.parse(content[0].text), structuredContent);
    return structuredContent;
  }
  try {
    await use(call, client);
    assert.equal(faults, []);
  } finally {
    await client.close();
  }
}

const namesTax = (findings) => findings.some(({ message }) => message.includes('docs/tax.md'));

test('the client drives every tool, and results follow edits', async () => {
  const root = createRepository(guided(...LINKS));
  await serving(root, async (call, client) => {
    const { tools } = await client.listTools();
    assert.equal(
      tools.map(({ name }) => name),
      [
        'scan',
        'explain',
        'ax_score',
        'score_diff',
        'guards',
        'get_context_frontier',
        'get_mx_metrics',
        'record_mx_event',
      ],
    );
    for (const { description } of tools) assert.match(description, /^[^.]+\.$/);

    const [scan, full] = [await call('scan', { limit: 2 }), runJson([root])];
    assert.equal([scan.score, scan.findings.length + scan.findingsOmitted], [full.score, full.findings.length]);
    assert.ok(namesTax(scan.findings));
    assert.is((await call('explain', { id: '1.1' })).submetric.level, 2);
    assert.is((await call('ax_score', { task: 'change the total of orders' })).topFiles[0].path, 'api/orders.py');
    const [forced] = (await call('guards', { action: 'git push --force', agent: 'codex' })).actions;
    assert.equal(forced.agents, [{ id: 'codex', decision: 'allow', because: 'No rule or hook stops it.' }]);
    const { items } = await call('get_context_frontier', { top: 5 });

    writeFiles(root, { 'docs/tax.md': '# Tax\n' });
    assert.not.ok(namesTax((await call('scan')).findings));
    const diff = await call('score_diff', { base: 'main' });
    assert.equal([diff.base.score, diff.findings.fixed.length], [full.score, 1]);
    const repaired = items.find(({ title }) => title.includes('docs/tax.md'));
    assert.equal((await call('get_context_frontier')).resolved, [repaired.id]);

    assert.ok(existsSync(join(root, (await call('record_mx_event', { type: 'friction', session: 'a' })).path)));
    const { goldenPathHitRate, frictionTicketsRatio, crossModelConvergenceRate } = await call('get_mx_metrics');
    assert.equal([goldenPathHitRate.rate, frictionTicketsRatio.ratio, crossModelConvergenceRate.rate], [0.2, 1, null]);
  });
});

test('a bad call is an error result, paths stay inside, and the server lives on', async () => {
  const outside = createFolder();
  const root = createRepository({ ...guided(), 'api/out': { symlink: outside } });
  await serving(join(root, 'api'), async (call) => {
    const cases = [
      ['scan', { path: '../web' }, 'lies outside'],
      ['ax_score', { path: outside }, 'lies outside'],
      ['score_diff', { base: 'main', path: 'out' }, 'lies outside'],
      ['guards', { action: '../../a.txt' }, 'inside the repository'],
      ['get_context_frontier', { path: 'orders.py' }, 'no folder'],
      ['scan', { run: true }, 'run'],
      ['scan', { limit: 'all' }, 'limit'],
      ['explain', { id: '9.9' }, 'no rule or submetric'],
      ['score_diff', { base: 'nowhere' }, 'nowhere'],
      ['get_mx_metrics', { window: 'ever' }, 'A window is'],
      ['record_mx_event', { type: 'session' }, '"session" is required'],
      ['deploy', {}, 'not found'],
    ];
    for (const [name, input, cause] of cases) assert.match((await call(name, input)).error, cause);
    assert.is((await call('scan')).scope, 'api');
  });
});

test('configuration is loaded once, and what it logs stays out of the protocol', async () => {
  const marker = join(createFolder(), 'loads');
  const configuration = (severity) => ({
    'fluency.config.mjs': `import { appendFileSync } from 'node:fs';
      appendFileSync(${JSON.stringify(marker)}, 'x');
      console.log('Loading');
      export default { rules: { 'context-map/dead-reference': '${severity}' } };`,
  });
  const root = createRepository({ ...guided(...LINKS), ...configuration('off') });
  await serving(root, async (call) => {
    assert.is((await call('scan')).notice, undefined);
    writeFiles(root, configuration('error'));
    const { findings, notice } = await call('scan');
    assert.not.ok(namesTax(findings));
    assert.match(notice, 'Restart the server');
    assert.is(readFileSync(marker, 'utf8'), 'x');
  });
});

test('score_diff is judged by the base’s code, and not by what the server loaded', async () => {
  const configuration = (severity) => ({
    'fluency.config.cjs': `module.exports = { rules: { 'context-map/dead-reference': '${severity}' } };`,
  });
  const root = createRepository({ ...guided(), ...configuration('error') });
  writeFiles(root, { ...guided(...LINKS), ...configuration('off') });
  await serving(root, async (call) => {
    const diffs = await Promise.all([1, 2].map(() => call('score_diff', { base: 'main' })));
    for (const { failures } of diffs) assert.match(failures[0], 'new error');
  });
});

test('results and errors hold no secret, and no control or direction character', async () => {
  const hiding = 'if API_TOKEN=hunter22 npx eslint .; then echo clean; fi';
  const root = createRepository({
    'AGENTS.md': '# Shop\n\nSee [the rules](docs/a%E2%80%AEb%C2%9Bc%1B.md).\n',
    'package.json': '{}',
    '.github/workflows/ci.yml': `on: pull_request\njobs:\n  lint:\n    steps:\n      - run: ${hiding}\n`,
    'docs/index.md': '# Documents\n',
  });
  await serving(root, async (call) => {
    const results = [
      await call('scan'),
      await call('explain', { id: '3.1' }),
      await call('explain', { id: 'a\u202eb' }),
    ];
    const text = JSON.stringify(results);
    assert.match(text, 'docs/a\ufffdb\ufffdc\ufffd.md');
    assert.match(text, 'API_TOKEN=*** npx eslint');
    assert.not.match(text, /hunter22|[\u202e\u009b]|\\u001b/);
    const { path } = await call('record_mx_event', { type: 'friction', note: 'Needs API_TOKEN=hunter22 set' });
    assert.match(readFileSync(join(root, path), 'utf8'), 'Needs API_TOKEN=*** set');
  });
});

test.run();
