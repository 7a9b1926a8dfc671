// Tests that a command starts without any test runner that the command graph can see.

import { isNamedAsHarness } from '../../catalog/interpreters/test-harness.js';
import { runnerOf } from '../../catalog/runners/look-up.js';
import type { ToolRun } from '../../catalog/runners/types.js';
import { wordsInName } from '../../catalog/tests/layers.js';
import { isTestFolder } from '../../catalog/tests/places.js';
import { baseName } from '../../paths.js';
import type { Command } from '../commands/types.js';
import type { Facts } from '../types.js';

type Known = Pick<ToolRun, 'argv' | 'tool' | 'effects' | 'canFail' | 'script'>;

function runOf({ location, directory, text }: Command, known: Known): ToolRun {
  const chain = [{ ...location, text }];
  return { ...known, env: {}, directory, location, chain, grade: 'inspected', conditional: false };
}

/** A shell script that holds tests is followed into, so it has no run of its own. */
function shellTest(command: Command, { tests }: Facts): ToolRun | undefined {
  const script = command.scripts.find((path) => tests.inspect(path)?.ecosystem === 'shell');
  if (!script) return undefined;
  const inside = command.runs.filter(({ chain }) => chain.some(({ path }) => path === script));
  const canFail = inside.length === 0 || inside.some((run) => run.canFail);
  return runOf(command, { argv: [script], tool: baseName(script), script, effects: [], canFail });
}

/** A harness that is compiled first, such as `out/test/runTest.js`, is not there to be opened. */
function compiledHarness(command: Command, { knowledge }: Facts): ToolRun | undefined {
  for (const { kind, name } of command.looseEnds) {
    const [tool] = knowledge.interpreters.find(({ compiledScript }) => compiledScript?.test(name))?.programs ?? [];
    if (kind === 'opaque' && tool && isNamedAsHarness(name))
      return runOf(command, { argv: [tool, name], tool, effects: ['test'], canFail: true });
  }
  return undefined;
}

/** A test task that compiles a program which is named for tests, and then starts it. */
function compiledProgram(command: Command): ToolRun | undefined {
  const isForTests = (name: string) => wordsInName(name).some((word) => /^(?:unit)?tests?$/.test(word));
  const compiles = command.runs.some(({ effects }) => effects.includes('build'));
  if (!compiles || !isForTests(command.tasks[0]?.name ?? '')) return undefined;
  const isCompiled = (name: string) => name !== 'test' && !name.includes('.') && isForTests(name);
  const started = command.runs.find(({ tool, script }) => !script && isCompiled(tool));
  // A name that ends in a variable, such as the suffix of programs on Windows, is not followed.
  const unseen = command.looseEnds.filter(({ kind, name }) => kind === 'opaque' && name.startsWith('./'));
  const program = started?.tool ?? unseen.map(({ name }) => baseName(name).split('$')[0] ?? '').find(isCompiled);
  if (!program) return undefined;
  return runOf(command, { argv: [program], tool: program, effects: ['test'], canFail: started?.canFail ?? true });
}

/** A makefile among shell tests starts each one through a variable. */
function loopOverTests(command: Command, { tests, knowledge }: Facts): ToolRun | undefined {
  const { task, directory, looseEnds } = command;
  const callsVariable = looseEnds.some(({ kind, name }) => kind === 'opaque' && name.startsWith('$'));
  if (!task || !/^(?:all|check|tests?)$/.test(task.name) || !callsVariable) return undefined;
  if (!runnerOf(task, knowledge)?.takesOnlyVariables) return undefined;
  if (!isTestFolder(directory) || !tests.under(directory).some(({ ecosystem }) => ecosystem === 'shell'))
    return undefined;
  return runOf(command, { argv: ['sh'], tool: 'sh', effects: ['test'], canFail: true });
}

export function hiddenTestRun(command: Command, facts: Facts): ToolRun | undefined {
  if (command.runs.some(({ effects }) => effects.includes('test'))) return undefined;
  return (
    shellTest(command, facts) ??
    compiledHarness(command, facts) ??
    compiledProgram(command) ??
    loopOverTests(command, facts)
  );
}
