import { cite, defineRule, excerpt, groupBy } from '../../core/unstable.js';
import { agentWorkflowsOf } from './shared/agent-workflows/workflows.js';

const COST = 'An agent that cannot succeed goes on spending money and making changes.';
const skill = (ending: string) => `Fix what CI reports, then commit and push.\nRepeat until CI is green${ending}.\n`;

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'change-safety',
    family: 'loop-engineering',
    docs: {
      description: 'An agent that repeats its work unattended has a stop condition and a cap.',
      details:
        'Looks at scheduled CI jobs that start an agent, shell loops around one, and subagents and skills that are ' +
        'told to repeat. A limit on tries, turns, time or cost satisfies it, and so does an instruction ' +
        'to hand over when stuck.',
      examples: {
        failing: { '.claude/skills/fix-ci/SKILL.md': skill('') },
        passing: { '.claude/skills/fix-ci/SKILL.md': skill(', at most 3 times') },
      },
    },
    messages: {
      endless: {
        message: '`{{name}}` repeats an agent with no stop condition.',
        cost: COST,
        repair: 'In `{{name}}`, say when the work is done, and cap the number of rounds.',
      },
      'until-done': {
        message: '`{{name}}` repeats until it succeeds, with no cap on tries.',
        cost: COST,
        repair: 'Cap the tries of `{{name}}`, and say who takes over after the last one.',
      },
      schedule: {
        message: 'The scheduled job `{{name}}` runs an agent with no limit of its own on time or turns.',
        cost: COST,
        repair: 'Give the job `{{name}}` a timeout, or its agent a turn limit.',
      },
    },
  },
  check({ facts, report }) {
    const loops = agentWorkflowsOf(facts).flatMap(({ name, loop, capped }) =>
      loop && !capped ? [{ name, ...loop }] : [],
    );
    for (const [kind, group] of groupBy(loops, (loop) => loop.kind)) {
      const [{ name, location }] = group;
      const evidence = group.map((loop) => cite(loop, `\`${excerpt(loop.name)}\` has no cap.`));
      report({ messageId: kind, location, key: name, data: { name: excerpt(name) }, evidence });
    }
  },
});
