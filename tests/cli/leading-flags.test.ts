import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { run } from '../support/cli.js';
import { createRepository } from '../support/repository.js';
import { TIDY } from '../support/samples.js';

const cwd = createRepository({ ...TIDY, 'fluency.config.cjs': 'throw new Error("It was loaded.");\n' });

test('--no-config before a command keeps the configuration from running', () => {
  assert.match(run(['--trust', 'explain', '3.1'], { cwd }).stderr, 'It was loaded.');
  for (const command of [['explain', '3.1'], ['init'], ['mx', 'record', 'friction']]) {
    const { status, stderr } = run(['--no-config', ...command], { cwd });
    assert.is(status, 0, stderr);
  }
  assert.not(existsSync(join(cwd, '.fluencyrc.yaml')));
});

test('a threshold and a format before a command hold', () => {
  const { status, stdout } = run(['--json', '--min-score', '99', 'diff', '--base', 'HEAD', '--no-config'], { cwd });
  assert.equal([status, JSON.parse(stdout).delta], [1, 0]);
});

test('a flag before a command that does not take it is refused', () => {
  const { status, stderr } = run(['--staged', 'diff', '--base', 'HEAD'], { cwd });
  assert.equal([status, stderr], [2, 'fluency-lint: diff does not take --staged.\n']);
});

test('help is a command too', () => {
  assert.match(run(['help', 'diff'], { cwd }).stdout, '--max-drop');
});

test.run();
