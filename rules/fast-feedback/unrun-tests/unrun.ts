import type { Facts, TestFile } from '../../../core/unstable.js';
import { defineAnalysis, ecosystemOfRunner, uniqueBy } from '../../../core/unstable.js';

function findUnrunTests(facts: Facts): TestFile[] {
  const { commands, tests, projects, validation } = facts;
  const starters = [...commands.runs('test'), ...validation.runs.filter((run) => run.tests)].filter(
    ({ command }) => command.origin !== 'manifest',
  );
  const covered = new Set(starters.map((run) => ecosystemOfRunner(run, facts)));
  if (covered.has(undefined)) return [];
  const unrun = tests.inspected.filter(({ ecosystem, layer, location }) => {
    const project = projects.owning(location.path);
    const isProduct = project ? project.ecosystem === ecosystem && !project.side : ecosystem !== 'shell';
    return layer !== 'fuzz' && isProduct && !covered.has(ecosystem);
  });
  return uniqueBy(unrun, ({ ecosystem }) => ecosystem);
}

/** For each language, a test that no task, guide, hook or CI job runs. Empty where that cannot be told. */
export const unrunTestsOf = defineAnalysis('unrun tests', findUnrunTests);
