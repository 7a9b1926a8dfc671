import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import { successorOf } from '../../../rules/context-map/dead-reference/successor.js';
import { deadReferencesIn } from '../../../rules/context-map/shared/dead-references/find.js';
import { factsAt, factsOf } from '../../support/facts.js';
import { commit, createRepository, git } from '../../support/repository.js';

const deadIn = (facts, path = 'AGENTS.md') =>
  deadReferencesIn(facts, path).map(({ text, path, missing }) => ({ text, ...successorOf(path, missing.name, facts) }));

test('a rename gives an edit that starts from the same folder', async () => {
  const root = createRepository({
    'web/AGENTS.md': 'See `src/menu.ts`.\n\nRead [this](./notes.md) and `lib/old/`.\n',
    'web/src/menu.ts': 'menu\n',
    'web/notes.md': 'notes\n',
    'lib/old/a.js': 'a\n',
  });
  commit(root, { 'web/src/menu.ts': null, 'web/src/nav.ts': 'menu\n', 'web/notes.md': null, 'docs/web.md': 'notes\n' });
  commit(root, { 'lib/old': null, 'lib/kept/a.js': 'a\n' });
  assert.deepEqual(deadIn(await factsAt(root), 'web/AGENTS.md'), [
    { text: 'src/menu.ts', reason: 'renamed', path: 'web/src/nav.ts', edit: { from: 'src/menu.ts', to: 'src/nav.ts' } },
    { text: './notes.md', reason: 'renamed', path: 'docs/web.md', edit: { from: './notes.md', to: '../docs/web.md' } },
    { text: 'lib/old/', reason: 'renamed', path: 'lib/kept' },
  ]);
});

test('wrong case gives an edit, unless the text stands twice on its line', async () => {
  const facts = await factsOf({ 'AGENTS.md': '`docs/Api.md`\n\n`docs/Api.md` `x/docs/Api.md`', 'docs/api.md': 'a' });
  assert.deepEqual(
    deadIn(facts).map(({ edit }) => edit),
    [{ from: 'docs/Api.md', to: 'docs/api.md' }, undefined],
  );
});

test('history settles what could be an example', async () => {
  const root = createRepository({
    'AGENTS.md': 'Follow a model, e.g. `src/tickets.ts` or `src/seats.ts`.\n\nLint settings are in `.eslintrc.json`.\n',
    '.eslintrc.json': '{}\n',
    'src/tickets.ts': 'a\n',
    'src/fares.ts': 'b\n',
  });
  commit(root, { 'src/tickets.ts': null, '.eslintrc.json': null });
  assert.deepEqual(deadIn(await factsAt(root)), [{ text: 'src/tickets.ts' }, { text: '.eslintrc.json' }]);
});

test('submodules and sparse paths are out of sight, not dead', async () => {
  const root = createRepository({
    'AGENTS.md': 'See `src/fares.ts`, `engine/src/core.c`, [x](engine/a.md).\n',
    'src/fares.ts': 'a',
  });
  mkdirSync(join(root, 'engine'));
  git(root, 'update-index', '--add', '--cacheinfo', `160000,${git(root, 'rev-parse', 'HEAD')},engine`);
  git(root, 'commit', '--quiet', '--message', 'Add a submodule');
  git(root, 'sparse-checkout', 'set', 'docs');
  assert.deepEqual(deadIn(await factsAt(root)), []);
});

test.run();
