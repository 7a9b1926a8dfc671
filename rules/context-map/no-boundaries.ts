import { defineRule } from '../../core/unstable.js';

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'context-map',
    family: 'agent-entrypoint',
    docs: {
      description: 'Agent instructions say what to do always, what to ask about first, and what never to do.',
      details:
        'No particular headings are needed. The rule speaks only when the entrypoints, their routes, the rules and ' +
        'the nested agent files neither forbid anything nor ask for consent to anything. It is silent on text in a ' +
        'language for which no vocabulary is loaded.',
      examples: {
        failing: { 'AGENTS.md': 'This is the billing service.\n' },
        passing: {
          'AGENTS.md': '- Always add a test.\n- Ask before adding a dependency.\n- Never log card numbers.\n',
        },
      },
    },
    messages: {
      noBoundaries: {
        message: '{{path}} says neither what an agent must ask about first nor what it must never do.',
        cost: 'An agent treats a migration or a force push like any other step.',
        repair: 'Add {{lists}} to {{path}}, each with the two or three things that matter most here.',
      },
    },
  },
  check(context) {
    const { routes } = context.facts;
    const [first] = routes.entrypoints;
    if (!first) return;
    const { always, askFirst, never, understood } = routes.boundaries;
    if (askFirst || never || !understood) return;
    const lists = always ? 'short "Ask first" and "Never" lists' : 'short "Always", "Ask first" and "Never" lists';
    const data = { path: first.location.path, lists };
    context.report({ messageId: 'noBoundaries', location: first.location, key: 'boundaries', data });
  },
});
