import { cite, defineRule, excerpt, type Facts, type Rejection, wordsIn } from '../../../core/unstable.js';
import { adviceOf } from '../shared/advice.js';
import { operationsOf } from '../shared/operations.js';
import { regenerationOf } from '../shared/regeneration.js';
import { fixturesOf } from './fixtures.js';
import { provisioningOf, serviceInUse, sharedServiceOf } from './test-services.js';

export default defineRule({
  meta: {
    kind: 'submetric',
    capability: 'environment',
    family: 'environment-reproducibility',
    docs: {
      description:
        'Work starts from a known state: data is committed, can be reset, and tests bring their own services.',
      details:
        'Temporary folders and fake servers inside the test process are not services. A library such as ' +
        'Testcontainers counts when a test file uses it. A clean command must remove something that the project ' +
        'makes or ignores, as `git clean -fdX` in the contributor guide does.',
    },
    submetric: {
      id: '2.3',
      title: 'State reset and isolation',
      levels: {
        1: 'There is no test data, environment template or reset command.',
        2: 'Fixtures, snapshots, seeds or an environment template are committed.',
        3: 'A command cleans, resets or seeds a database, or tears services down.',
        4: 'Committed fixtures or snapshots can be regenerated, and the default tests need no shared service.',
        5: 'On top of either, tests create and remove the databases or services that they need.',
      },
      citesAll: true,
      searches: {
        3: { in: ['tasks', 'guidance'], for: ['clean', 'reset'], onlyIfNamed: true },
        5: { in: ['tasks', 'tests'] },
      },
    },
    messages: {
      noReset: {
        message: 'No task or documented command was found that cleans build output or resets local state.',
        cost: 'Leftovers of one attempt leak into the next, and an agent has to guess what is safe to delete.',
        repair: 'Say in {{guide}} how to return to a clean checkout, such as with `{{clean}}`, or define a clean task.',
        example: 'Run `{{clean}}` to reset the checkout.',
      },
      noFixtures: {
        message: 'No fixtures or snapshots are committed.',
        cost: 'An agent has no known data to run the code on.',
        repair: 'Commit the data that {{tests}} should read as fixtures or snapshots, with a task that regenerates it.',
      },
      noRegeneration: {
        message: 'No command to update or regenerate the committed test data is defined or documented.',
        cost: 'When output changes on purpose, an agent edits the expected data by hand.',
        repair: 'Add a task that regenerates test data such as {{path}}, and name it in {{guide}}.',
      },
      sharedService: {
        message: 'The default tests need a shared outside service. {{reason}}',
        cost: 'They fail in a sandbox without network access, and runs can disturb each other.',
        repair: 'Record or replace the outside service that the default tests need, and make live tests opt-in.',
      },
      noProvisioning: {
        message: 'The project uses {{service}}, and no test was found that starts and removes its own.',
        cost: 'Tests that need it rely on one that was started by hand, and parallel runs share it.',
        repair: 'Have the tests that need {{service}} start and remove their own, as Testcontainers does.',
      },
    },
  },

  check(context) {
    const { facts } = context;
    const fixtures = fixturesOf(facts);
    const data = [
      ...(fixtures ? [cite(fixtures, fixtures.summary)] : []),
      ...facts.environment.templates
        .slice(0, 1)
        .map((template) => cite(template, 'An environment template is committed.')),
    ];
    if (data.length > 0) context.award(2, data);

    const resets = operationsOf(facts)
      .filter(({ purpose }) => purpose === 'clean' || purpose === 'reset')
      .slice(0, 2)
      .map((reset) =>
        cite(
          reset,
          `\`${excerpt(reset.text)}\` ${reset.purpose === 'clean' ? 'cleans the checkout' : 'resets local state'}.`,
        ),
      );
    if (resets.length > 0) context.award(3, resets);
    else context.gap(3, { messageId: 'noReset', data: adviceOf(facts), rejected: emptyResets(facts) });

    const regeneration = fixtures && regenerationOf(facts);
    const sharedService = regeneration && sharedServiceOf(facts);
    let earned = resets;
    if (!fixtures) {
      context.gap(4, { messageId: 'noFixtures', data: adviceOf(facts) });
    } else if (!regeneration) {
      context.gap(4, { messageId: 'noRegeneration', data: { ...adviceOf(facts), path: fixtures.location.path } });
    } else if (sharedService) {
      const { location, summary } = sharedService;
      context.gap(4, { messageId: 'sharedService', location, data: { reason: summary } });
    } else {
      earned = [cite(fixtures, fixtures.summary), cite(regeneration, regeneration.summary)];
      context.award(4, earned);
    }

    if (earned.length === 0) return;
    const provisioning = provisioningOf(facts);
    const service = serviceInUse(facts);
    if (provisioning) context.award(5, [cite(provisioning, provisioning.summary), ...earned]);
    // Nobody should start a service that the product does not use.
    else if (service) context.gap(5, { messageId: 'noProvisioning', data: { service } });
  },
});

/** Asked only when no reset counts, so every task of such a name has fallen short. */
const emptyResets = ({ graph }: Facts): Rejection[] =>
  graph.tasks
    .filter(({ name }) => wordsIn(name).some((word) => word === 'clean' || word === 'reset'))
    .map(({ command, location }) => ({
      text: command,
      location,
      why: 'It was not found to remove or reset anything that the project makes.',
    }));
