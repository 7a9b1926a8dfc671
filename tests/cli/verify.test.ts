import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { runJson } from '../support/cli.js';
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

test.run();
