import { cite, defineRule, excerpt, type Facts, groupBy, uniqueBy } from '../../core/unstable.js';

const allowing = (rule: string) => ({
  '.claude/settings.json': `{ "permissions": { "allow": ["${rule}"], "ask": ["Bash(terraform apply *)"] } }\n`,
  Makefile: 'plan:\n\tterraform plan\n\napply:\n\tterraform apply -auto-approve\n',
});

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'change-safety',
    family: 'permission-boundary',
    docs: {
      description: 'A broad allow rule does not lead round a rule that stops a release.',
      details:
        'An agent holds its rules against the command that it types, and not against what that goes on to run. ' +
        'Reports an allow rule that covers a task which publishes, deploys or destroys with a command that another ' +
        'rule denies or asks about. A rule that names the task itself is taken as meant.',
      examples: { failing: allowing('Bash(make *)'), passing: allowing('Bash(make plan)') },
    },
    messages: {
      bypassed: {
        message: '`{{rule}}` lets {{agent}} run `{{task}}` unasked, and so get round the rule that stops `{{tool}}`.',
        cost: 'What the team meant to approve first happens without a question.',
        repair: 'Add a rule that asks before `{{task}}`, or narrow `{{rule}}` to the tasks that daily work needs.',
      },
    },
  },
  check({ facts, report }) {
    for (const ways of groupBy(waysRound(facts), ({ rule }) => `${rule.agent} ${rule.text}`).values()) {
      const [{ rule, task, tool }] = ways;
      report({
        messageId: 'bypassed',
        location: rule.location,
        key: rule.text,
        data: { rule: excerpt(rule.text), agent: facts.agents.titleOf(rule.agent), task: excerpt(task), tool },
        evidence: uniqueBy(ways, (way) => way.task).map((way) => cite(way.run, `\`${excerpt(way.task)}\` runs this.`)),
      });
    }
  },
});

function waysRound(facts: Facts) {
  const { agents, guards } = facts;
  const shellRules = agents.permissions.filter(({ tool }) => tool === 'shell');
  return [...groupBy(shellRules, ({ agent }) => agent)].flatMap(([agent, rules]) => {
    const broad = rules.filter(({ decision, pattern }) => decision === 'allow' && pattern !== undefined);
    if (broad.length === 0 || rules.every(({ decision }) => decision === 'allow')) return [];
    const decide = (command: string) => guards.decide(agent, { tool: 'shell', command });

    return facts.release.paths.flatMap(({ command, run, tool }) => {
      if (command.origin !== 'task') return [];
      const [outer, inner] = [decide(command.text), decide(run.argv.join(' '))];
      if (outer.decision !== 'allow' || inner.by !== 'rule' || !['deny', 'ask'].includes(inner.decision)) return [];
      // A ruling carries the very location of its rule, which tells apart the rules of one line.
      const rule = broad.find(({ location }) => location === outer.location);
      return rule && !rule.pattern?.includes(command.text) ? [{ rule, task: command.text, run, tool }] : [];
    });
  });
}
