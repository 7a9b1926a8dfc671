import { lexiconOf } from '../../catalog/languages/lexicon.js';
import { memoize } from '../../collections.js';
import { isSeenBy } from '../commands/fact.js';
import type { FactDefinition, Facts } from '../types.js';
import { isStatic, validationRuns } from './runs.js';
import { focusedRuns, quickRuns } from './speed.js';
import { type AnyRun, findTestsBehind } from './tests-behind.js';
import type { Validation } from './types.js';

function validationOf(runs: Validation['runs'], testsBehind: Validation['testsBehind'], facts: Facts): Validation {
  const focused = focusedRuns(runs, facts);
  return {
    runs,
    focused,
    quick: quickRuns(runs, focused, facts),
    isReal: (run) => isStatic(run) || testsBehind(run) !== undefined,
    testsBehind,
  };
}

function readValidation(facts: Facts): Validation {
  const testsBehind = memoize((run: AnyRun) => findTestsBehind(run, facts));
  return validationOf(validationRuns(facts, testsBehind, lexiconOf(facts.knowledge.vocabularies)), testsBehind, facts);
}

export const validation: FactDefinition<Validation> = {
  read: ({ facts }) => readValidation(facts),
  narrow(_whole, { scope, agent }, { through }) {
    const facts = through({ scope }, 'tests', 'guidance', 'projects', 'ci', 'commands');
    if (agent === undefined) return readValidation(facts);
    const { runs, testsBehind } = through({ scope }, 'validation').validation;
    const seen = runs.filter(({ command }) => isSeenBy(agent, command));
    return validationOf(seen, testsBehind, facts);
  },
};
