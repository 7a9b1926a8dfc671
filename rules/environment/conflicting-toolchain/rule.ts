import { cite, defineRule, excerpt, groupBy } from '../../../core/unstable.js';
import { conflictsOf } from './conflicts.js';

const MANIFEST = { 'package.json': '{ "name": "app", "engines": { "node": ">=22" } }\n' };

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'environment',
    family: 'environment-reproducibility',
    docs: {
      description: 'The files that name a runtime version or a package manager agree.',
      details:
        'It reports a pinned version outside the range of a manifest that it covers, two pins in one folder on ' +
        'different release lines, and a project with the lockfiles or the `packageManager` field of two package ' +
        'managers, or that CI and guidance install only with another. The version in CI, the Dockerfile or the ' +
        'dev container is reported when it is the only one there and nothing declared allows it, so a matrix is ' +
        'left alone.',
      examples: { failing: { ...MANIFEST, '.nvmrc': '18\n' }, passing: { ...MANIFEST, '.nvmrc': '22\n' } },
    },
    messages: {
      runtime: {
        message: '{{firstPath}} pins {{subject}} {{first}}, but {{secondPath}} asks for {{second}}.',
        cost: 'Which version an agent gets depends on the file that it reads, and one of them is wrong.',
        repair: 'Make {{firstPath}} and {{secondPath}} agree on the {{subject}} version, or keep it in only one.',
      },
      'package-manager': {
        message: '{{firstPath}} is for {{first}}, but {{secondPath}} is for {{second}}.',
        cost: 'An agent may install with the wrong tool, get other versions, and update the wrong lockfile.',
        repair: 'Choose between {{first}} ({{firstPath}}) and {{second}} ({{secondPath}}), and drop the other.',
      },
    },
  },

  check(context) {
    const causes = groupBy(conflictsOf(context.facts), ({ kind, subject }) => `${kind} ${subject}`);
    for (const repeats of causes.values()) {
      const [{ kind, subject, sides }] = repeats;
      const [first, second] = sides;
      context.report({
        messageId: kind,
        key: subject,
        location: first.location,
        data: {
          subject,
          first: excerpt(first.value),
          firstPath: first.location.path,
          second: excerpt(second.value),
          secondPath: second.location.path,
        },
        evidence: repeats
          .flatMap((each) => each.sides)
          .map((side) => cite(side, `It asks for ${excerpt(side.value)}.`)),
      });
    }
  },
});
