import { cite, defineRule, groupBy, listOf } from '../../core/unstable.js';
import { undeclaredNeedsOf } from './shared/needs/undeclared.js';

const COST = 'An agent learns of it only by failing, and has to guess the rest.';
const APP = { 'app.py': 'import os\n\nDATABASE_URL = os.environ["DATABASE_URL"]\n' };

export default defineRule({
  meta: {
    kind: 'problem',
    capability: 'environment',
    family: 'environment-reproducibility',
    docs: {
      description: 'The variables, services, ports and private registries that a development run needs are named.',
      details:
        'It reports a variable that a start-up file demands, a credential or a database address that it uses with ' +
        'no default, a server that the program or every test job in CI uses, the port that a lone front end forwards ' +
        'to, and a package registry that asks for a token or lies in a private network. A mention in any document, ' +
        'template, compose file or task is enough. Variables that CI or the platform sets are left alone, and so ' +
        'is a credential that a large program only stores, or demands only under another condition.',
      examples: { failing: APP, passing: { ...APP, '.env.example': 'DATABASE_URL=sqlite:///dev.db\n' } },
    },
    messages: {
      variable: {
        message: 'The project reads {{names}} with no default, and no environment template or guide says so.',
        cost: COST,
        repair:
          'Add {{names}} to a committed template such as .env.example, with a value that is safe for development.',
      },
      service: {
        message: 'The project uses {{names}}, which no compose file, template or guide names.',
        cost: COST,
        repair: 'Supply {{names}} from a development compose file, or say in the set-up guide how to start it.',
      },
      port: {
        message: 'The development server forwards to port {{names}}, and no guide says what must listen there.',
        cost: COST,
        repair: 'Say in the set-up guide which service listens on port {{names}}, and how to start it.',
      },
      registry: {
        message: 'Dependencies come from the private registry {{names}}, which no template or guide mentions.',
        cost: 'The first install fails with an access error that an agent cannot repair.',
        repair: 'Say in the set-up guide how to reach the registry {{names}}, and where to get a token for it.',
      },
    },
  },

  check(context) {
    for (const [kind, needs] of groupBy(undeclaredNeedsOf(context.facts), (need) => need.kind)) {
      context.report({
        messageId: kind,
        key: kind,
        location: needs[0].location,
        data: { names: listOf(needs.map(({ name }) => name)) },
        evidence: needs.map((need) => cite(need, `${need.name} is needed here.`)),
      });
    }
  },
});
