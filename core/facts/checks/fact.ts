import { once } from '../../collections.js';
import { hasWord } from '../../syntax/words.js';
import { seesEveryCommand } from '../commands/fact.js';
import type { FactDefinition } from '../types.js';
import { findConfiguredTools } from './configured.js';
import { CHECKING_TASKS, type CheckContext } from './context.js';
import { findRuleChecks } from './rule-checks.js';
import type { CheckItem, Checks } from './types.js';

/** A name with a variable or a path in it is not that of a task. */
const isTaskForChecks = (name: string): boolean => /^[\w:-]+$/.test(name) && hasWord(name, CHECKING_TASKS);

function findUnopenedChecks({ commands }: CheckContext): CheckItem[] {
  return commands.all
    .filter(({ preMerge, side, runs }) => preMerge && !side && runs.every(({ effects }) => effects.length === 0))
    .flatMap(({ looseEnds }) => looseEnds.filter(({ kind, name }) => kind === 'opaque' && isTaskForChecks(name)))
    .map(({ name, location, chain }) => ({ title: name, location, chain }));
}

function readChecks(context: CheckContext): Checks {
  return {
    all: findRuleChecks(context),
    unopened: findUnopenedChecks(context),
    configured: once(() => findConfiguredTools(context)),
  };
}

export const checks: FactDefinition<Checks> = {
  read: ({ files, facts }) => readChecks({ files, facts, commands: facts.commands, scope: '' }),
  narrow(whole, lens, { files, facts, through }) {
    if (seesEveryCommand(facts.commands, lens)) return whole;
    const { scope } = lens;
    const { commands } = through(lens, 'commands');
    return readChecks({ files, facts: through({ scope }, 'guidance', 'projects', 'tests'), commands, scope });
  },
};
