import { existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { execute } from '../../../core/observed/run/execute.js';
import { planRun } from '../../../core/observed/run/plan.js';
import { runChecks } from '../../../core/observed/run/reader.js';
import { findOnPath } from '../../../core/system/processes.js';
import { GOVERNED } from '../../support/closed-loop.js';
import { factsAt, factsOf } from '../../support/facts.js';
import { posixTest } from '../../support/platform.js';
import { createFolder } from '../../support/repository.js';

const TESTS = { 'tests/test_cart.py': GOVERNED['tests/unit/test_cart.py'] };

async function planOf(files, scope = '') {
  const { commands, refusals } = planRun({ whole: await factsOf(files), scoped: await factsOf(files, { scope }) });
  return { texts: commands.map(({ text }) => text), refusals };
}

async function runIn(files, { named = undefined, env = {}, timeoutSeconds = 30 } = {}) {
  const root = createFolder(files);
  const whole = await factsAt(root);
  const shown = [];
  const progress = {
    planned: (commands) => shown.push(commands.length),
    started: (text) => shown.push(text),
    finished() {},
  };
  const environment = { PATH: `${join(root, 'tools')}${delimiter}${process.env.PATH}`, ...env };
  const result = await runChecks({
    whole,
    scoped: whole,
    named,
    root,
    now: new Date(),
    env: environment,
    timeoutSeconds,
    progress,
  });
  return { ...result, root, shown };
}

const linting = (body) => ({ Makefile: 'lint:\n\truff check .\n', 'tools/ruff': `#!/bin/sh\n${body}\n` });

test('quick checks and the unit tests are chosen, each once', async () => {
  assert.equal((await planOf(GOVERNED)).texts.sort(), ['make boundaries', 'make lint', 'make test-unit']);
});

test('nothing is chosen that ships, changes files, or cannot be followed', async () => {
  const steps = [
    ['twine upload dist/*', 'publish operation'],
    ['kubectl apply -f k8s', 'deploy operation'],
    ['terraform destroy -auto-approve', 'destroy operation'],
    ['$$NEXT_STEP', 'could not be resolved'],
    ['./scripts/gone.sh', 'could not be resolved'],
    ['frobnicate --all', 'could not be resolved'],
    ['git push', ''],
    ['ruff format .', 'more than check'],
  ];
  for (const [step, reason] of steps) {
    const { texts, refusals } = await planOf({ Makefile: `lint: more\n\truff check .\nmore:\n\t${step}\n` });
    assert.equal(texts, [], step);
    assert.match(refusals[0], reason);
  }
});

test("a script's pre and post hooks are followed, and a scope hides nothing that it reaches", async () => {
  const scripts = { lint: 'eslint .', postlint: 'npm publish' };
  assert.equal((await planOf({ 'package.json': JSON.stringify({ name: 'shop', scripts }) })).texts, []);
  const files = {
    Makefile: 'lint:\n\tcd api && ruff check .\n\tcd web && fly deploy\n',
    'api/a.py': 'A = 1',
    'web/b.py': 'B = 1',
  };
  assert.equal((await planOf(files, 'api')).texts, []);
});

posixTest('the configuration can name any command', async () => {
  const { records, root } = await runIn(linting('exit 0'), { named: ['make lint && touch named'] });
  assert.equal([records[0].result, records[0].layers, existsSync(join(root, 'named'))], ['passed', ['static'], true]);
});

posixTest('commands are shown before they start, and a second run tells of a cache', async () => {
  const cold = await runIn(linting('exit 0'));
  assert.equal([cold.shown, cold.records[0].cached], [[1, 'make lint', 'make lint'], false]);
  const warm = await runIn(linting('[ -f cache ] && echo "cache hit"; touch cache'));
  assert.is(warm.records[0].cached, true);
});

posixTest('a failure says whether it names file and line', async () => {
  const outcome = async (output) => (await runIn(linting(`echo "${output}"; exit 1`))).records[0];
  const [placed, vague] = [await outcome('shop/cart.py:3:1: F401'), await outcome('Something is wrong')];
  assert.equal([placed.result, placed.namesLine, vague.result, vague.namesLine], ['failed', true, 'failed', false]);
});

posixTest('a missing tool could not run, and a test that speaks of one failed', async () => {
  // A Mac may well have SwiftLint, but not beside make.
  const env = { PATH: dirname(findOnPath('make', process.env.PATH)) };
  const absent = await runIn({ Makefile: 'lint:\n\tswiftlint\n' }, { env });
  assert.equal([absent.records[0].result, absent.records[0].reason], ['could-not-run', 'swiftlint is not installed']);
  const files = {
    ...TESTS,
    Makefile: 'test:\n\tpytest\n',
    'tools/pytest': '#!/bin/sh\necho "sh: other: not found"; exit 1\n',
  };
  assert.is((await runIn(files)).records[0].result, 'failed');
});

posixTest('tokens, and copies of them, are taken out of the environment', async () => {
  const token = 'made-up-token-0123456789';
  const env = {
    GITHUB_TOKEN: token,
    GH_TOKEN: 'x',
    CI_JOB_TOKEN: 'y',
    CLONE_URL: `https://${token}@example.com`,
    KEPT: '1',
  };
  const { root } = await runIn(linting('env > seen'), { env });
  const seen = readFileSync(join(root, 'seen'), 'utf8');
  assert.not.match(seen, /TOKEN|CLONE_URL/);
  assert.match(seen, 'KEPT=1');
});

/** A process that has ended may wait a moment to be collected. */
async function hasEnded(pid) {
  for (let tries = 0; tries < 200; tries++) {
    const state = await execute(`ps -o stat= -p ${pid}`, { cwd: '.', env: process.env, timeoutSeconds: 10 });
    if (!/^\s*[^Z\s]/.test(state.output)) return true;
    await sleep(20);
  }
  return false;
}

posixTest('the time limit ends the whole tree, even a process with a group of its own', async () => {
  const detach = `const { pid } = require('node:child_process').spawn('sleep', ['60'], { detached: true });
    require('node:fs').appendFileSync('pids', pid + ' ');`;
  const files = {
    ...linting(`sleep 60 & printf "$! " > pids; "${process.execPath}" detach.cjs`),
    'detach.cjs': detach,
  };
  const { records, root } = await runIn(files, { timeoutSeconds: 2 });
  assert.is(records[0].result, 'timed-out');
  for (const pid of readFileSync(join(root, 'pids'), 'utf8').trim().split(' ')) assert.ok(await hasEnded(pid));
});

posixTest('output is capped, and keeps its end', async () => {
  const { output } = await execute('yes | head -c 5000000; echo end', {
    cwd: '.',
    env: process.env,
    timeoutSeconds: 30,
  });
  assert.ok(output.length < 200_000);
  assert.ok(output.endsWith('end\n'));
});

test('with nothing to run, the report says so', async () => {
  const { records, notes } = await runIn({ 'README.md': '# Shop\n' });
  assert.equal(records, []);
  assert.match(notes[0], 'records.run');
});

test.run();
