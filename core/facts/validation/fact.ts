import { findEmptyChecks } from '../../../rules/fast-feedback/empty-check/empty-checks.js';
import { findUnrunTests } from '../../../rules/fast-feedback/unrun-tests/unrun.js';
import { summarizeLayers } from '../../../rules/fast-feedback/validation-layers/layers.js';
import { lexiconOf } from '../../catalog/languages/lexicon.js';
import { memoize, once } from '../../collections.js';
import { isWithin } from '../../paths.js';
import { seesEveryCommand } from '../commands/fact.js';
import { coverageOf } from '../scope/coverage.js';
import type { FactDefinition, Facts, ReadContext } from '../types.js';
import { isStatic, validationRuns } from './runs.js';
import { focusedRuns, quickRuns, repairRuns } from './speed.js';
import { type AnyRun, findTestsBehind } from './tests-behind.js';
import type { Validation } from './types.js';

function validationOf(context: ReadContext, facts: Facts): Validation {
  const testsBehind = memoize((run: AnyRun) => findTestsBehind(run, facts));
  const runs = validationRuns(facts, testsBehind, lexiconOf(context.knowledge.vocabularies));
  const focused = focusedRuns(runs, facts);
  const layers = once(() => summarizeLayers(runs, facts));
  const emptyChecks = once(() => findEmptyChecks(context, facts, runs));
  const unrunTests = once(() => findUnrunTests(facts, runs));
  return {
    runs,
    focused,
    quick: quickRuns(runs, focused),
    repairs: repairRuns(facts),
    get layers() {
      return layers();
    },
    get emptyChecks() {
      return emptyChecks();
    },
    get unrunTests() {
      return unrunTests();
    },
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
    // With the work for siblings left out, a command or a job would only seem to be empty.
    const emptyChecks = once(() => {
      const inView = new Set(facts.commands.all.map(({ location }) => location));
      const { run } = coverageOf(context, scope);
      return whole.emptyChecks.filter(
        ({ command, runner }) => inView.has(command.location) && (!runner || run(runner)),
      );
    });
    const unrunTests = once(() => whole.unrunTests.filter(({ location }) => isWithin(location.path, scope)));
    const inherited = { emptyChecks: { get: emptyChecks }, unrunTests: { get: unrunTests } };
    return Object.defineProperties(validationOf(context, facts), inherited);
  },
};
