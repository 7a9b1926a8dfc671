import { findRepairHints, findRepairs } from '../../../rules/quality-gates/repair-path/repairs.js';
import { findWrittenRules } from '../../../rules/quality-gates/rule-coverage/written-rules.js';
import { findArtifacts } from '../../../rules/quality-gates/shared/artifacts.js';
import { findMaskedChecks } from '../../../rules/quality-gates/shared/masked.js';
import { findSuppressions } from '../../../rules/quality-gates/shared/suppressions.js';
import { once } from '../../collections.js';
import { seesEveryCommand } from '../commands/fact.js';
import type { FactDefinition } from '../types.js';
import { findConfiguredTools } from './configured.js';
import { CHECKING_TASKS, type CheckContext, hasWord } from './context.js';
import { findRuleChecks } from './rule-checks.js';
import type { CheckItem, Checks } from './types.js';

const usesPreCommitService = ({ files }: CheckContext): boolean =>
  files.yaml('.pre-commit-config.yaml').get('ci').exists || (files.peek('README.md') ?? '').includes('pre-commit.ci');

function runsChecksElsewhere(context: CheckContext): boolean {
  const { elsewhere, jobs } = context.facts.ci;
  return elsewhere.length > 0 || jobs.some((job) => job.external && job.preMerge) || usesPreCommitService(context);
}

/** A name with a variable or a path in it is not that of a task. */
const isTaskForChecks = (name: string): boolean => /^[\w:-]+$/.test(name) && hasWord(name, CHECKING_TASKS);

function findUnopenedChecks({ commands }: CheckContext): CheckItem[] {
  return commands.all
    .filter(({ preMerge, side, runs }) => preMerge && !side && runs.every(({ effects }) => effects.length === 0))
    .flatMap(({ looseEnds }) => looseEnds.filter(({ kind, name }) => kind === 'opaque' && isTaskForChecks(name)))
    .map(({ name, location, chain }) => ({ title: name, location, chain }));
}

function readChecks(context: CheckContext): Checks {
  const all = findRuleChecks(context);
  const unopened = findUnopenedChecks(context);
  const partlyElsewhere = unopened.length > 0 || runsChecksElsewhere(context);
  const repairHints = once(() => findRepairHints(context, all));
  return {
    all,
    unopened,
    partlyElsewhere,
    configured: once(() => findConfiguredTools(context, partlyElsewhere)),
    writtenRules: once(() => findWrittenRules(context)),
    masked: once(() => findMaskedChecks(context)),
    repairs: once(() => findRepairs(context, all, repairHints)),
    repairHints,
    suppressions: once(() => findSuppressions(context, all)),
    artifacts: once(() => findArtifacts(context, all)),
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
