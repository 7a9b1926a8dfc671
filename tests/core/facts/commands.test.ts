import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { factsOf } from '../../support/facts.js';
import { lines, manifest } from './graph/support.js';

const workflow = (on, ...steps) =>
  lines(
    `on: ${on}`,
    'jobs:',
    '  check:',
    '    runs-on: ubuntu-latest',
    '    steps:',
    ...steps.map((step) => `      - ${step}`),
  );

const FILES = {
  'package.json': manifest({ test: 'npm test --workspaces', hello: 'echo hello' }, { workspaces: ['apps/*'] }),
  'apps/api/package.json': manifest({ test: 'jest' }),
  'apps/api/index.js': 'export {};',
  'apps/web/package.json': manifest({ test: 'vitest run' }),
  'apps/web/index.js': 'export {};',
  'docs/Makefile': 'lint:\n\truff check\n',
  'CLAUDE.md': 'Run `npm run gone`, then `npx eslint .`.\n',
  '.github/workflows/pull.yml': workflow('pull_request', 'run: npm test', 'uses: gitleaks/gitleaks-action@v2'),
  '.github/workflows/hand.yml': workflow('workflow_dispatch', 'run: npx tsc --noEmit'),
};

test('a command resolves when it reaches a program and names nothing missing', async () => {
  const { commands } = await factsOf(FILES);
  const resolves = (text) => commands.all.find((command) => command.text === text).resolves;
  assert.equal(['npm run test', 'npm run hello', 'npm run gone'].map(resolves), [true, false, false]);
});

test('tells what runs before a merge, and what can be run by hand', async () => {
  const { commands } = await factsOf(FILES);
  const inCi = commands.runs('test', 'type-check', 'secret-scan').filter((run) => run.command.origin === 'ci');
  assert.equal(inCi.map(({ argv, preMerge, local }) => [argv[0], preMerge, local]).sort(), [
    ['gitleaks/gitleaks-action', true, false],
    ['jest', true, true],
    ['tsc', false, true],
    ['vitest', true, true],
  ]);
});

test('leaves out what serves only the documentation', async () => {
  const { commands } = await factsOf(FILES);
  assert.is(commands.all.find((command) => command.text === 'make lint').side, true);
  assert.equal(
    commands.runs('lint').map((run) => run.argv[0]),
    ['eslint'],
  );
});

test('a scope keeps root commands, without what they run for its siblings', async () => {
  const { commands } = await factsOf(FILES, { scope: 'apps/api' });
  assert.equal([...new Set(commands.runs('test').map((run) => run.argv[0]))], ['jest']);
  assert.ok(commands.runs('test').some((run) => run.preMerge));
});

test('an agent sees only the commands in the instructions that it loads', async () => {
  const { commands } = await factsOf(FILES, { agent: 'codex' });
  assert.equal(commands.runs('lint'), []);
});

test('a command in a nested document may be meant for the root', async () => {
  const { commands } = await factsOf({
    ...FILES,
    'apps/api/AGENTS.md': 'Run `npm run e2e`.',
    'package.json': manifest({ e2e: 'cypress run' }),
  });
  const { directory, resolves } = commands.all.find((command) => command.location.path === 'apps/api/AGENTS.md');
  assert.equal({ directory, resolves }, { directory: '', resolves: true });
});

test('a task of a runner that has no file here does not resolve', async () => {
  const { commands } = await factsOf({ 'AGENTS.md': 'Run `make test`, `just lint` and `npm run build`.' });
  assert.equal(
    commands.all.map((command) => command.resolves),
    [false, false, false],
  );
});

test.run();
