import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { defineRunner, scriptAt } from '../../../../core/unstable.js';
import { factsOf } from '../../../support/facts.js';
import { follow, lines, manifest } from './support.js';

/** A runner built from the same parts as the built-in ones, which counts how often it is asked. */
function countedRunner() {
  const asked = [];
  const runner = defineRunner({
    id: 'chores',
    programs: ['chores'],
    files: ['chores.json'],
    prefix: 'chores',
    read: (files, path) => ({
      complete: true,
      definitions: files
        .json(path)
        .entries()
        .map(([name, node]) => ({ name, location: node.location, steps: () => [scriptAt(node)] })),
    }),
    request(args) {
      asked.push(args.join(' '));
      return { asked: [args] };
    },
  });
  return { asked, plugins: [{ name: 'acme', taskRunners: [runner] }] };
}

test('a command is followed only when asked about, and a distinct call only once', async () => {
  const { asked, plugins } = countedRunner();
  const files = {
    'chores.json': '{ "lint": "ruff check" }',
    'package.json': manifest({ a: 'chores lint', b: 'chores lint' }),
  };
  const { commands } = await factsOf(files, { plugins });
  assert.ok(commands.all.some(({ text }) => text === 'npm run b'));
  assert.equal(asked, []);
  assert.equal(
    commands
      .runs('lint')
      .map(({ command }) => command.text)
      .sort(),
    ['chores lint', 'npm run a', 'npm run b'],
  );
  assert.equal(asked, ['lint']);
});

test('a billion ways to one tool give one run, whose chain survives a spread', async () => {
  const rules = Array.from({ length: 30 }, (_, n) => [`t${n}:`, `\tmake t${n + 1}`, `\tmake t${n + 1}`]);
  const { runs, looseEnds } = await follow('make t0', { Makefile: lines(...rules.flat(), 't30:', '\tpytest') });
  assert.equal([runs.map(({ tool }) => tool), looseEnds], [['pytest'], []]);
  assert.is(runs[0].chain.length, 32);
  assert.is({ ...runs[0] }.chain, runs[0].chain);
});

test('a pack adds a wrapper, an interpreter and a hook manager', async () => {
  const location = { path: 'hooks.ini', line: 1 };
  const step = { text: 'vaulted exec --as ci ysh check.ysh', location, directory: '' };
  const pack = {
    name: 'acme',
    wrappers: [{ commands: ['vaulted exec'], valued: '--as' }],
    interpreters: [
      {
        id: 'ysh',
        programs: ['ysh'],
        extensions: ['.ysh'],
        interpret: ({ argv }) => ({ argv: argv.slice(1), isFile: true }),
        subprocesses: (text) => [{ text: text.replace('start ', ''), line: 1 }],
      },
    ],
    hookManagers: [{ id: 'ini', hooks: () => [{ event: 'pre-push', manager: 'ini', location, step }] }],
  };
  const { commands } = await factsOf({ 'hooks.ini': 'x', 'check.ysh': 'start pytest' }, { plugins: [pack] });
  assert.equal(
    commands.runs('test').map(({ command, location }) => [command.origin, location.path]),
    [['git-hook', 'check.ysh']],
  );
});

test.run();
