import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { factsOf } from '../../support/facts.js';
import { MONOREPOS, workflow } from '../../support/monorepos.js';

/** What `read` gives without the pack, and then with it. */
const withAndWithout = (pack, files, read, scope = '') =>
  Promise.all([[], [{ name: 'acme', ...pack }]].map(async (plugins) => read(await factsOf(files, { plugins, scope }))));

test('the templates of a pack’s CI system are in use', async () => {
  const pack = { ciReaders: [{ id: 'conveyor', title: 'Conveyor', folder: /^conveyor$/, read: () => [] }] };
  const path = '.conveyor/templates/test.yml';
  const roles = await withAndWithout(pack, { [path]: 'run: make\n' }, ({ files }) => files.roleOf(path));
  assert.equal(roles, ['template', 'project']);
});

test('a pack’s tool can be aimed at one package', async () => {
  const selectors = [{ programs: ['acme'], picks: ['--only'] }];
  const rows = [{ command: 'acme', effects: ['lint'] }];
  const files = { ...MONOREPOS.npm.files, '.github/workflows/ci.yml': workflow(['acme --only web']) };
  const isRun = ({ commands }) => commands.all.some(({ runs }) => runs.some(({ tool }) => tool === 'acme'));
  const pack = { tools: [{ title: 'Acme', rows, selectors }] };
  assert.equal(await withAndWithout(pack, files, isRun, 'packages/api'), [true, false]);
  assert.equal(await withAndWithout(pack, files, isRun, 'packages/web'), [true, true]);
});

test.run();
