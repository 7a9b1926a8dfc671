import { cite, defineRule, groupBy, listOf } from '../../core/unstable.js';
import { lostFilesOf } from './shared/lost-files.js';

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'context-map',
    family: 'agent-customization',
    docs: {
      description: "An agent's rule says when it applies.",
      details:
        'A rule loads always, for some paths, or when its description fits the task. One that gives none of these ' +
        'loads only when a person attaches it. A rule that is marked as manual, or that other ' +
        'instructions name, is left alone.',
      examples: {
        failing: { '.cursor/rules/sql.mdc': '---\nalwaysApply: false\n---\nName every constraint.\n' },
        passing: { '.cursor/rules/sql.mdc': '---\nglobs: *.sql\n---\nName every constraint.\n' },
      },
    },
    messages: {
      noRoute: {
        message: 'Nothing tells {{agent}} when to load {{paths}}.',
        cost: 'Such a rule applies only when someone remembers to attach it.',
        repair: 'In the front matter of {{paths}}, give the paths that the rule is for, or set it to apply always.',
      },
    },
  },
  check({ facts, report }) {
    const rules = lostFilesOf(facts).filter(({ reason }) => reason === 'no-route');
    for (const [agent, group] of groupBy(rules, (rule) => rule.agent)) {
      report({
        messageId: 'noRoute',
        location: group[0].location,
        key: agent,
        data: { agent: facts.agents.titleOf(agent), paths: listOf(group.map(({ location }) => location.path)) },
        evidence: group.map((rule) => cite(rule, 'This rule does not say when it applies.')),
      });
    }
  },
});
