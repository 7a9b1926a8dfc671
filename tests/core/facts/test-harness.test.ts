import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { factsOf } from '../../support/facts.js';

const RUNNER = "for (const file of readdirSync('tests')) spawnSync(process.execPath, [file]);\n";
const project = (script, more = {}) => ({
  'package.json': JSON.stringify({ scripts: { test: 'node scripts/test.mjs' } }),
  'scripts/test.mjs': script,
  'tests/cart.test.js': "test('adds', () => expect(add(1, 1)).toBe(2));\n",
  '.husky/pre-push': 'npm test\n',
  ...more,
});

test('a script that finds the test files and starts them is a test runner for every reader', async () => {
  const { commands, validation, guards } = await factsOf(project(RUNNER));
  assert.is(commands.runs('test')[0].tool, 'scripts/test.mjs');
  assert.is(validation.runs[0].tests.location.path, 'tests/cart.test.js');
  assert.match(JSON.stringify(guards), 'refuses a push whose tests fail');
});

test('so is one that hands over to Django', async () => {
  const { commands } = await factsOf({
    'runtests.py':
      "from django.core.management import execute_from_command_line\nexecute_from_command_line(['', 'test'])\n",
    Makefile: 'test:\n\tpython runtests.py\n',
  });
  assert.is(commands.runs('test')[0].tool, 'runtests.py');
});

test('a scratch file of that name is none', async () => {
  const { validation, guards } = await factsOf(project("import './cart.js';\n"));
  assert.equal(validation.runs, []);
  assert.not.match(JSON.stringify(guards), 'whose tests fail');
});

test('a word after the test script picks tests, and a flag does not', async () => {
  const isFocused = async (command) =>
    (await factsOf(project(RUNNER, { 'AGENTS.md': `Run \`${command}\`.\n` }))).validation.focused.length > 0;
  for (const command of ['npm test -- cart', 'npm run test -- NAME', 'pnpm test cart']) {
    assert.ok(await isFocused(command), command);
  }
  for (const command of ['npm test', 'npm test -- --coverage', 'npm test && npm run build']) {
    assert.not(await isFocused(command), command);
  }
});

test.run();
