import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { run, runJson } from '../support/cli.js';
import { createRepository } from '../support/repository.js';
import { DEAD_REFERENCE, STALE, TIDY } from '../support/samples.js';
import { assertValid } from '../support/schemas.js';

test('verify says in JSON whether work is left', () => {
  const [stale, tidy] = [STALE, TIDY].map((files) => runJson(['verify', DEAD_REFERENCE, createRepository(files)]));
  for (const document of [stale, tidy]) assertValid('verification', document);
  assert.equal([stale.status, stale.done], [1, false]);
  assert.match(stale.left[0], 'AGENTS.md:15');
  assert.equal([tidy.status, tidy.done, tidy.left], [0, true, []]);
});

test('putting a file under `ignore` does not finish a task, and what was ignored before stays out of it', () => {
  const ignoring = (pattern) =>
    createRepository({ ...STALE, '.fluencyrc.json': JSON.stringify({ ignore: [pattern] }) });
  const hidden = ignoring('AGENTS.md');
  const { status, left } = runJson(['verify', DEAD_REFERENCE, '--ignore', 'old/', hidden]);
  assert.is(status, 1);
  assert.match(left.at(-1), 'under `ignore` and not resolved');
  assert.is(runJson(['verify', DEAD_REFERENCE, hidden]).status, 1);
  assert.is(runJson(['verify', DEAD_REFERENCE, '--ignore', 'AGENTS.md', hidden]).status, 0);
  assert.match(run([ignoring('old/*'), '--format', 'tasks']).stdout, `verify ${DEAD_REFERENCE} --ignore 'old/*'`);
});

test.run();
