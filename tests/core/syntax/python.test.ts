import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { parsePython } from '../../../core/syntax/python/module.js';

const SOURCE = `import os, subprocess as sp
from os import environ as env
from .ci import (lint, tests as t)

@nox.session(name="unit", python=["3.12"])
def check(session, *rest):
    """Runs it."""
    # session.run("commented")
    session.run("pytest", f"--cov={pkg}", *session.posargs, silent=True)
    if env["CI"]:
        sp.run(["ruff", 'check'])
    try:
        os.environ["A"] = os.getenv("B")
    except KeyError:
        pass
`;

test('names are spelled through the imports, and each call has its place and conditions', () => {
  const { imports, calls, subscripts, hasErrors } = parsePython(SOURCE.replaceAll('\n', '\r\n'));
  assert.is(hasErrors, false);
  assert.equal(
    imports.map(({ module, member, local }) => `${module} ${member ?? '-'} ${local}`),
    ['os - os', 'subprocess - sp', 'os environ env', '.ci lint lint', '.ci tests t'],
  );
  assert.equal(
    calls.map(({ name, line, conditional, isTried, within }) => [name, line, conditional, isTried, within]),
    [
      ['session.run', 9, false, false, 'check'],
      ['subprocess.run', 11, true, false, 'check'],
      ['os.getenv', 13, false, true, 'check'],
    ],
  );
  assert.equal(
    subscripts.map(({ name, key, isWritten }) => [name, key.string, isWritten]),
    [
      ['os.environ', 'CI', false],
      ['os.environ', 'A', true],
    ],
  );
});

test('a function has its decorators, and a call its literal arguments', () => {
  const [{ name, parameters, docstring, decorators, calls }] = parsePython(SOURCE).functions;
  assert.equal([name, parameters, docstring], ['check', ['session', 'rest'], 'Runs it.']);
  assert.equal([decorators[0].name, decorators[0].keywords.get('name').string], ['nox.session', 'unit']);
  assert.equal(
    calls[0].args.map((arg) => arg.string ?? arg.template ?? [arg.name, arg.isSpread]),
    ['pytest', '--cov=$value', ['session.posargs', true]],
  );
  assert.is(calls[0].keywords.get('silent').text, 'True');
});

test('broken source says so', () => {
  assert.ok(parsePython('def (:\n').hasErrors);
});

test.run();
