import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { simpleCommands } from '../../../core/syntax/shell/commands.js';

test('each simple command has its line and what decides whether it runs', () => {
  const text = '# rm x\nif test -n "$CI"; then\n  A=$(date) make "a b" >log\nelse\n  lint || exit 1\nfi\n';
  const found = simpleCommands(text, { path: 'run.sh', line: 1 });
  assert.equal(
    found.map(({ words, location, conditions }) => [
      words.join(','),
      location.line,
      conditions.map(({ kind }) => kind),
    ]),
    [
      ['test,-n,$CI', 2, []],
      ['date', 3, ['if']],
      ['make,a b', 3, ['if']],
      ['lint', 5, ['else']],
      ['exit,1', 5, ['else', 'or']],
    ],
  );
  assert.equal(found[2].assignments, [{ name: 'A', value: '$(date)' }]);
  assert.equal(found[2].redirects, [{ operator: '>', target: 'log' }]);
});

test.run();
