import { cite, defineRule, excerpt } from '../../../core/unstable.js';
import { adviceOf } from '../../environment/shared/advice.js';
import { COMMAND_PLACES, ruleChecksIn } from '../shared/searches.js';
import { repairsFedBack } from './records.js';
import { findRepairHints, findRepairs } from './repairs.js';

const MOST_CITED = 3;
const REPAIRABLE = ['format-check', 'drift-check', 'lint'] as const;

export default defineRule({
  meta: {
    kind: 'submetric',
    capability: 'quality-gates',
    family: 'artifact-enforcement',
    submetric: {
      id: '4.3',
      title: 'Repair path',
      levels: {
        1: 'Nothing runs a rule check, so there is no failure to repair.',
        2: 'A failing check gives only the usual output of its tool.',
        3: "The project's own checks say what to do when they fail.",
        4: 'A command or a hook fixes, formats or regenerates.',
        5: 'Records show repairs that were proposed automatically and led to better rules.',
      },
      observed: [5],
      citesAll: true,
      searches: {
        2: ruleChecksIn(...COMMAND_PLACES),
        4: { in: ['tasks', 'hooks', 'guidance'], for: ['fix', 'generate'], onlyIfNamed: true },
      },
    },
    docs: {
      description: 'A failed rule check comes with a way to repair it.',
      details:
        'A repair command counts when the repository defines it, guidance spells it out, or a hook runs it. That a ' +
        "tool has a fix mode is not enough. The project's own check scripts are opened to see whether they print " +
        'advice.',
    },
    messages: {
      noCheck: {
        message: 'No rule check was found, and so no way to repair what one would find.',
        cost: 'An agent has to copy the style of the code by eye.',
        repair: 'Add a command that runs {{linter}}, and one that runs {{formatter}}.',
      },
      noRepair: {
        message:
          '`{{tool}}` checks the code, but no command that fixes, formats or regenerates is defined or documented.',
        cost: 'An agent spends turns on editing by hand what a tool would repair at once.',
        repair: 'Name a fix or format command in {{guide}}, such as {{formatter}}.',
      },
    },
  },
  check(context) {
    const { checks } = context.facts;
    // The advice should name a check whose findings a tool could repair.
    const repairable = REPAIRABLE.flatMap((effect) => checks.all.filter(({ effects }) => effects.includes(effect)));
    const check = repairable.find(({ command }) => command.local) ?? repairable[0] ?? checks.all[0];
    if (!check) {
      context.gap(4, { messageId: 'noCheck', data: adviceOf(context.facts) });
      return;
    }
    context.award(2, [cite(check, `\`${check.title}\` reports what it finds.`)]);

    const repairs = findRepairs(context.facts).slice(0, MOST_CITED);
    if (repairs.length > 0) {
      context.award(
        4,
        repairs.map((repair) => cite(repair, `\`${repair.title}\` fixes, formats or regenerates files.`)),
      );
      context.award(5, repairsFedBack(context.facts));
      return;
    }
    const hints = findRepairHints(context.facts).slice(0, MOST_CITED);
    context.award(
      3,
      hints.map((hint) => cite(hint, `A failing check prints advice: ${excerpt(hint.title)}`)),
    );
    context.gap(4, {
      messageId: 'noRepair',
      data: { ...adviceOf(context.facts), tool: check.title },
      location: check.location,
    });
  },
});
