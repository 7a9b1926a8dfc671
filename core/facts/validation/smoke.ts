// A smoke test is often no more than starting the product, and failing when it does not answer.

import type { ToolRun } from '../../catalog/runners/types.js';
import { wordsInName } from '../../catalog/tests/layers.js';
import { PROBES } from '../../catalog/tools/traits.js';
import { baseName } from '../../paths.js';
import { stepOf } from '../checks/context.js';
import type { Command } from '../commands/types.js';
import type { Facts } from '../types.js';

const SMOKE_WORDS = ['smoke', 'smoketest', 'smoketests', 'e2e', 'endtoend'];
/** Work on the way to a smoke test, or after it. */
const OTHER_WORDS = ['setup', 'install', 'build', 'download', 'upload', 'notify', 'report', 'cleanup', 'seed', 'up'];
const OWN_ADDRESS = /localhost|127\.0\.0\.1|\[::1\]|health|^\$/;

function isNamedSmoke(command: Command): boolean {
  const { job, task, scripts } = command;
  const own = [stepOf(command)?.name, task?.name, command.tasks[0]?.name, baseName(scripts[0] ?? '')];
  const words = own.flatMap((name) => wordsInName(name ?? ''));
  if (words.some((word) => OTHER_WORDS.includes(word))) return false;
  return words.some((word) => SMOKE_WORDS.includes(word)) || wordsInName(job?.name ?? '').includes('smoke');
}

function triesProduct({ argv, tool, script, effects, canFail }: ToolRun, { projects }: Facts): boolean {
  if (!canFail || effects.some((effect) => effect !== 'run')) return false;
  if (PROBES.includes(tool)) return argv.some((word) => OWN_ADDRESS.test(word));
  if (script) return wordsInName(script).some((word) => SMOKE_WORDS.includes(word));
  return effects.length > 0 || projects.main.some(({ name }) => name === baseName(argv[0] ?? ''));
}

/** The last run that tries the product, in a command that is named as a smoke test and starts no test runner. */
export function smokeRunOf(command: Command, facts: Facts): ToolRun | undefined {
  if (command.runs.length === 0 || command.runs.some(({ effects }) => effects.includes('test'))) return undefined;
  return isNamedSmoke(command) ? command.runs.findLast((run) => triesProduct(run, facts)) : undefined;
}
