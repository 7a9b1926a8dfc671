import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createStopwatch } from '../../core/stopwatch.js';
import { run } from '../support/cli.js';
import { createFolder } from '../support/repository.js';
import { DEAD_REFERENCE, TIDY } from '../support/samples.js';

test('--timing lists facts and rules on standard error, and leaves the report alone', () => {
  const root = createFolder(TIDY);
  const { stdout, stderr } = run([root, '--json', '--timing']);
  assert.is(stdout, run([root, '--json']).stdout);
  for (const label of ['fact commands', `rule ${DEAD_REFERENCE}`, '100.0%  total']) assert.match(stderr, label);
});

test('a rule is not charged for the facts that it waits for', () => {
  const times = [0, 1, 11, 13];
  const stopwatch = createStopwatch(() => times.shift());
  const endRule = stopwatch.start('rule', 'a');
  stopwatch.start('fact', 'b')();
  endRule();
  assert.equal(
    stopwatch.laps().map(({ name, milliseconds }) => [name, milliseconds]),
    [
      ['b', 10],
      ['a', 3],
    ],
  );
});

test.run();
