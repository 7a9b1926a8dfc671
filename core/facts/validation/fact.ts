import { lexiconOf } from '../../catalog/languages/lexicon.js';
import { memoize } from '../../collections.js';
import { seesEveryCommand } from '../commands/fact.js';
import type { FactDefinition, Facts, ReadContext } from '../types.js';
import { isStatic, validationRuns } from './runs.js';
import { focusedRuns, quickRuns } from './speed.js';
import { type AnyRun, findTestsBehind } from './tests-behind.js';
import type { Validation } from './types.js';

function validationOf(context: ReadContext, facts: Facts): Validation {
  const testsBehind = memoize((run: AnyRun) => findTestsBehind(run, facts));
  const runs = validationRuns(facts, testsBehind, lexiconOf(context.knowledge.vocabularies));
  const focused = focusedRuns(runs, facts);
  return {
    runs,
    focused,
    quick: quickRuns(runs, focused, facts),
    isReal: (run) => isStatic(run) || testsBehind(run) !== undefined,
    testsBehind,
  };
}

export const validation: FactDefinition<Validation> = {
  read: (context) => validationOf(context, context.facts),
  narrow(whole, lens, context) {
    if (seesEveryCommand(context.facts.commands, lens)) return whole;
    const { scope } = lens;
    const inScope = context.through({ scope }, 'tests', 'guidance', 'projects', 'ci');
    const facts: Facts = Object.create(inScope, { commands: { value: context.through(lens, 'commands').commands } });
    return validationOf(context, facts);
  },
};
