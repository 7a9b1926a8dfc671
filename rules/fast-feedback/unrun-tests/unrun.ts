import { wordsInName } from '../../../core/catalog/tests/layers.js';
import { uniqueBy } from '../../../core/collections.js';
import type { Command } from '../../../core/facts/commands/types.js';
import type { TestFile } from '../../../core/facts/tests/types.js';
import type { Facts } from '../../../core/facts/types.js';
import { ecosystemOfRunner } from '../../../core/facts/validation/tests-behind.js';
import type { ValidationRun } from '../../../core/facts/validation/types.js';

const TESTING_WORDS = ['test', 'tests', 'spec', 'check', 'verify', 'coverage', 'ci', 'e2e'];

const speaksOfTests = (text: string): boolean => wordsInName(text).some((word) => TESTING_WORDS.includes(word));

/** It may run tests in a way that could not be followed. */
function isUnclear({ origin, looseEnds, runs, job }: Command): boolean {
  if (origin === 'manifest') return false;
  if (looseEnds.some(({ kind }) => kind === 'opaque') && origin !== 'guidance') return true;
  const unknown = runs.filter(({ effects }) => effects.length === 0);
  const isOwnProgram = job !== undefined && unknown.some(({ script }) => script);
  return (
    isOwnProgram || unknown.some(({ chain }) => chain.some(({ text }) => speaksOfTests(text.replace(/checkout/g, ''))))
  );
}

export function findUnrunTests({ commands, ci, tests, projects }: Facts, runs: readonly ValidationRun[]): TestFile[] {
  const starters = [...commands.runs('test'), ...runs.filter((run) => run.tests)].filter(
    ({ command }) => command.origin !== 'manifest',
  );
  const covered = new Set(starters.map(ecosystemOfRunner));
  const isOutOfSight = ci.elsewhere.length > 0 || ci.jobs.some(({ external }) => external);
  if (covered.has(undefined) || isOutOfSight || commands.all.some(isUnclear)) return [];
  const unrun = tests.inspected.filter(({ ecosystem, layer, location }) => {
    const project = projects.owning(location.path);
    const isProduct = project ? project.ecosystem === ecosystem && !project.side : ecosystem !== 'shell';
    return layer !== 'fuzz' && isProduct && !covered.has(ecosystem);
  });
  return uniqueBy(unrun, ({ ecosystem }) => ecosystem);
}
