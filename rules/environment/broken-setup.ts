import { cite, defineRule, excerpt, groupBy, listOf } from '../../core/unstable.js';
import type { MissingTarget } from './shared/missing-inputs.js';
import { missingTargetsOf } from './shared/missing-targets.js';

const CONTAINER = { '.devcontainer/devcontainer.json': '{ "build": { "dockerfile": "Dockerfile" } }\n' };

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'environment',
    family: 'environment-reproducibility',
    docs: {
      description: 'Whatever a set-up file points at exists.',
      details:
        'It follows dev containers, compose builds and their Dockerfiles, set-up tasks, and the set-up ' +
        'of cloud agents. Ignored files, paths with variables, and files that a step may download are left alone.',
      examples: { failing: CONTAINER, passing: { ...CONTAINER, '.devcontainer/Dockerfile': 'FROM node:22\n' } },
    },
    messages: {
      missing: {
        message: 'Set-up needs {{names}}, which the repository does not have.',
        cost: 'A fresh environment fails to come up, before any work can start.',
        repair: 'Point set-up at what replaced {{names}}, or remove that step.',
      },
    },
  },

  check(context) {
    const missingTargets = missingTargetsOf(context.facts);
    const describe = ({ kind, name }: MissingTarget) => `the ${kind} \`${excerpt(name)}\``;
    for (const targets of groupBy(missingTargets, ({ location }) => location.path).values()) {
      context.report({
        messageId: 'missing',
        key: targets[0].name,
        location: targets[0].location,
        data: { names: listOf(targets.map(describe)) },
        evidence: targets.map((target) => cite(target, `It needs ${describe(target)}.`)),
      });
    }
  },
});
