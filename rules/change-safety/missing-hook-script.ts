import { cite, defineRule, excerpt, groupBy } from '../../core/unstable.js';

const SETTINGS = '{ "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "sh hooks/done.sh" }] }] } }\n';

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'change-safety',
    family: 'lifecycle-guardrails',
    docs: {
      description: 'The script or task that an agent hook runs exists.',
      details:
        'A path that git ignores, that lies outside the repository, or that the command tests for or ' +
        'may do without, is left alone.',
      examples: {
        failing: { '.claude/settings.json': SETTINGS },
        passing: { '.claude/settings.json': SETTINGS, 'hooks/done.sh': 'git status --short\n' },
      },
    },
    messages: {
      missing: {
        message: 'The {{event}} hook of {{agent}} runs `{{name}}`, which does not exist.',
        cost: 'The hook fails every time, and whatever it was meant to do is left undone.',
        repair: 'Commit `{{name}}`, correct its name in the {{event}} hook, or remove the hook.',
      },
    },
  },
  check({ facts, report }) {
    const broken = facts.guards.hooks.flatMap(({ hook, missing }) => (missing ? [{ ...hook, missing }] : []));
    for (const [name, hooks] of groupBy(broken, ({ missing }) => missing)) {
      const [hook] = hooks;
      report({
        messageId: 'missing',
        location: hook.location,
        key: name,
        data: { event: excerpt(hook.event), agent: facts.agents.titleOf(hook.agent), name: excerpt(name) },
        evidence: hooks.map((each) => cite(each, 'This hook runs it.')),
      });
    }
  },
});
