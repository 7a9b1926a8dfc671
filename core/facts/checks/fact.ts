import { once, uniqueBy } from '../../collections.js';
import { hasWord } from '../../syntax/words.js';
import { isSeenBy } from '../commands/fact.js';
import type { FactDefinition } from '../types.js';
import { findConfiguredTools } from './configured.js';
import { CHECKING_TASKS, type CheckContext, placeKey } from './context.js';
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

function checksOf(context: CheckContext, found = findRuleChecks(context)): Checks {
  return {
    found,
    all: uniqueBy(found, (check) => `${check.title} ${placeKey(check.location)} ${check.stage}`),
    unopened: findUnopenedChecks(context),
    configured: once(() => findConfiguredTools(context)),
  };
}

export const checks: FactDefinition<Checks> = {
  read: ({ files, facts }) => checksOf({ files, facts, commands: facts.commands, scope: '' }),
  narrow(_whole, lens, { files, through }) {
    const { scope, agent } = lens;
    const facts = through({ scope }, 'guidance', 'projects', 'tests');
    const context = { files, facts, commands: through(lens, 'commands').commands, scope };
    if (agent === undefined) return checksOf(context);
    const { found } = through({ scope }, 'checks').checks;
    const seen = found.filter(({ command }) => isSeenBy(agent, command));
    return checksOf(context, seen);
  },
};
