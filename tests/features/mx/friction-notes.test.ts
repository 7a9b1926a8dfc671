import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { openFriction } from '../../../features/mx/friction-notes.js';
import { briefFrontier, briefMetrics } from '../../../formatters/brief.js';
import { run, runJson } from '../../support/cli.js';
import { at, guided, LINKS, NOW } from '../../support/mx.js';
import { createRepository } from '../../support/repository.js';

const friction = (day, note, rest = {}) => ({ type: 'friction', time: at(day), note, ...rest });
const shown = (events, issues = []) => openFriction(events, NOW, issues).map(({ count, note }) => `${count} ${note}`);

test('repeats fold by their words or their ticket, and the most repeated comes first', () => {
  const events = [
    friction(1, 'No seed script.', { session: 'a' }),
    friction(2, 'Needs C++', { id: '#12' }),
    friction(3, 'no  `seed` script', { session: 'b' }),
    friction(4, undefined, { id: '12' }),
    friction(5, 'No seed script', { session: 'b' }),
    friction(6, 'Needs C'),
    friction(7),
    friction(20, 'Not yet'),
  ];
  assert.equal(shown(events), ['3 No seed script', '2 Needs C++', '1 Needs C']);
  const [{ sessions, first, last }] = openFriction(events, NOW);
  assert.equal([sessions, first, last], [2, at(1), at(5)]);
});

test('an event closes a note until it is reported again, and so does its ticket', () => {
  const reports = [friction(1, 'No seed script'), friction(2, 'No seed script', { id: '12' })];
  const [{ id }] = openFriction(reports, NOW);
  for (const closing of [
    { type: 'addressed', id },
    { type: 'rejected', id: '#12' },
  ]) {
    const closed = [...reports, { ...closing, time: at(3) }];
    assert.equal(shown(closed), []);
    assert.equal(shown([...closed, friction(4, 'no seed script')]), ['1 no seed script']);
  }
  assert.equal(shown(reports, [{ id: '#12', state: 'done' }]), []);
  assert.equal(shown(reports, [{ id: '#12', state: 'open' }]), ['2 No seed script']);
});

test('frontier and mx show a note as text until it is closed, and a dry run writes nothing', () => {
  const cwd = createRepository(guided(...LINKS));
  const look = runJson(['frontier', '--dry-run'], { cwd });
  assert.ok(look.items.length > 0);
  assert.is(look.snapshot, undefined);
  assert.not.ok(existsSync(join(cwd, '.fluency')));

  const note = 'No seed \x1b[2J script';
  for (const session of ['a', 'b']) run(['mx', 'record', 'friction', '--session', session, '--note', note], { cwd });
  for (const args of [['frontier', '--dry-run'], ['mx']]) {
    assert.match(run(args, { cwd }).stdout, /Open friction\n {2}2× No seed \ufffd\[2J script\n {5}2 sessions · /);
  }
  const [frontier, metrics] = [runJson(['frontier'], { cwd }), runJson(['mx'], { cwd })];
  const [{ id }] = frontier.friction;
  assert.equal(metrics.friction, frontier.friction);
  assert.equal(briefFrontier(frontier).friction, [{ id, note, count: 2 }]);
  assert.equal(briefMetrics(metrics, 10).friction, [{ id, note, count: 2 }]);

  run(['mx', 'record', 'addressed', '--id', id], { cwd });
  assert.equal(runJson(['mx'], { cwd }).friction, []);
});

test.run();
