import type { Command, Facts, TestFile } from '../../../core/unstable.js';
import { defineAnalysis, ecosystemOfRunner, uniqueBy, wordsInName } from '../../../core/unstable.js';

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

function findUnrunTests(facts: Facts): TestFile[] {
  const { commands, ci, tests, projects, validation } = facts;
  const starters = [...commands.runs('test'), ...validation.runs.filter((run) => run.tests)].filter(
    ({ command }) => command.origin !== 'manifest',
  );
  const covered = new Set(starters.map((run) => ecosystemOfRunner(run, facts)));
  const isOutOfSight = ci.elsewhere.length > 0 || ci.jobs.some(({ external }) => external);
  if (covered.has(undefined) || isOutOfSight || commands.all.some(isUnclear)) return [];
  const unrun = tests.inspected.filter(({ ecosystem, layer, location }) => {
    const project = projects.owning(location.path);
    const isProduct = project ? project.ecosystem === ecosystem && !project.side : ecosystem !== 'shell';
    return layer !== 'fuzz' && isProduct && !covered.has(ecosystem);
  });
  return uniqueBy(unrun, ({ ecosystem }) => ecosystem);
}

/** For each language, a test that no task, guide, hook or CI job runs. Empty where that cannot be told. */
export const unrunTestsOf = defineAnalysis('unrun tests', findUnrunTests);
