import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { openStore } from '../../features/mx/storage/store.js';
import { CLI, run, runJson } from '../support/cli.js';
import { runAsync } from '../support/github-server.js';
import { at, guided, LINKS } from '../support/mx.js';
import { commit, createFolder, createRepository } from '../support/repository.js';
import { assertValid } from '../support/schemas.js';

const stored = (root, path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

test('two cycles: one of the four top items is repaired, and the trend shows it', () => {
  const cwd = createRepository(guided(...LINKS));
  const on = (day, ...args) => runJson([...args, '--now', at(day)], { cwd });
  const first = on(10, 'frontier', '--top', '4');
  assert.is(on(10, 'mx', '--save').goldenPathHitRate.rate, null);

  commit(cwd, { 'docs/tax.md': '# Tax\n' });
  const second = on(11, 'frontier');
  const repaired = first.items.find(({ title }) => title.includes('docs/tax.md'));
  assert.not.ok(second.items.some(({ id }) => id === repaired.id));

  const report = on(12, 'mx', '--save');
  const { hits, misses, rate, sampleSize } = report.goldenPathHitRate;
  assert.equal([hits, misses, rate, sampleSize], [1, 3, 0.25, 4]);
  assertValid('mx', report);
  assertValid('mx-snapshot', stored(cwd, report.saved));
  assertValid('frontier-snapshot', stored(cwd, second.snapshot.path));
  assert.match(run(['mx', '--now', at(13)], { cwd }).stdout, /03-10 00:00 .* no data.*\n.*03-12 00:00 .* 0.25 \(n=4\)/);
});

test('what is stored changes nothing in an ordinary scan, and --mx reports it', () => {
  const cwd = createRepository(guided(...LINKS));
  const before = run(['--json'], { cwd }).stdout;
  assert.match(run(['frontier'], { cwd }).stdout, 'docs/tax.md');
  run(['mx', 'record', 'friction', '--session', 'a'], { cwd });
  assert.is(run(['--json'], { cwd }).stdout, before);
  const report = runJson(['--mx'], { cwd });
  assertValid('report', report);
  assert.ok(report.findings.some(({ message }) => message.includes('1 friction ticket in 1 session')));
});

test('twenty writers at once lose nothing', async () => {
  const cwd = createFolder();
  const sessions = Array.from({ length: 20 }, (_, index) => `s${index}`);
  await Promise.all(
    sessions.map((id) => runAsync(['mx', 'record', 'session', '--session', id, '--now', at(9)], { cwd })),
  );
  const events = openStore(cwd).read('events');
  assert.equal(events.map(({ session }) => session).sort(), sessions.sort());
});

test('a hook’s input names the session, from any folder of the repository', () => {
  const root = createRepository(guided());
  const options = { cwd: join(root, 'api'), encoding: 'utf8' };
  const hook = (input) =>
    spawnSync(process.execPath, [CLI, 'mx', 'record', 'session', '--hook'], { ...options, input });
  const { stdout } = hook('{"session_id":"abc","hook_event_name":"SessionStart","prompt":"private"}');
  assert.match(JSON.parse(stdout).hookSpecificOutput.additionalContext, 'is abc.');
  assert.is(hook('not json').status, 2);
  assert.equal(openStore(root).read('events').map(Object.keys), [['formatVersion', 'type', 'time', 'session']]);
});

test('bad usage is exit 2, with the cause', () => {
  const cwd = createFolder();
  const cases = [
    [['mx', '--window', 'week'], 'A window is'],
    [['mx', 'record', 'nap'], 'Allowed choices'],
    [['frontier', '--top', '0'], 'from 1 to 100'],
  ];
  for (const [args, cause] of cases) {
    const { status, stderr } = run(args, { cwd });
    assert.is(status, 2);
    assert.match(stderr, cause);
  }
});

test.run();
