import { allOf, cite, defineRule, type Evidence } from '../../../core/unstable.js';
import { releasesOf } from '../../environment/shared/releases/releases.js';
import type { ReleasePath } from '../../environment/shared/releases/types.js';
import { denialsOf } from './denials.js';
import { approvalsOf, recoveriesOf } from './deployments.js';
import { exposuresOf } from './exposures.js';

const VERBS = { publish: 'publishes', deploy: 'deploys', destroy: 'destroys resources' };

const titleOf = ({ job, name }: ReleasePath): string => (job ? `The job "${name}"` : `\`${name}\``);

function describe(path: ReleasePath): Evidence {
  return cite(path, `${titleOf(path)} ${VERBS[path.action]}${path.tool ? ` with ${path.tool}` : ''}.`);
}

export default defineRule({
  meta: {
    kind: 'submetric',
    capability: 'change-safety',
    family: 'side-effect-boundary',
    docs: {
      description: 'Releases and deployments are out of the way of everyday work, gated, and can be undone.',
      details:
        "The product's main release or deploy path decides, and where CI releases, that is the main path. Snapshots, " +
        'previews and documentation do not count, nor does a pipeline that is named for a lesser package while ' +
        'another ships the product. With no such path the submetric is not applicable, unless an ' +
        'everyday command reaches production or agent settings switch permission prompts off.',
    },
    submetric: {
      id: '5.3',
      title: 'Side effects, permissions and recovery',
      levels: {
        1: 'An everyday command reaches production unguarded, or agents run with neither prompts nor a sandbox.',
        2: 'A bare local script releases, or every push to the base branch does.',
        3: 'A release has a dry run, confirmation, version check, release request or deliberate trigger.',
        4: 'A release has an approval, a named environment, trusted publishing or a documented rollback.',
        5: 'Dangerous paths are denied to agents by design, and a recovery is on record.',
      },
      observed: [5],
      citesAll: true,
      searches: { 4: { in: ['ci', 'tasks'] } },
    },
    messages: {
      promptsOff: {
        message: 'Committed agent settings switch permission prompts off and leave no sandbox.',
        cost: "Any command that an agent decides on runs at once, with the developer's credentials.",
        repair: 'Remove the setting that switches permission prompts off, or keep the agent in a sandbox.',
      },
      exposed: {
        message: '`{{name}}` {{summary}}, with nothing to stop it.',
        cost: 'An agent that only sets up, runs or tests the project can change production.',
        repair: 'Point `{{name}}` at local services, and move the rest to a separate command that asks first.',
      },
      everyPush: {
        message: '{{title}} {{verb}} on every push to the base branch.',
        cost: 'A mistaken merge reaches users before anyone decides to release it.',
        repair: 'Start the release from a tag or by hand, or put an approval before it.',
      },
      ungated: {
        message: '{{title}} {{verb}} with no dry run, confirmation or version check.',
        cost: 'One mistaken command ships whatever is in the working tree.',
        repair: 'Make the release ask for confirmation or default to a dry run, or run it only from CI on a tag.',
      },
      notIsolated: {
        message: '{{title}} {{verb}} with no approval, named environment, trusted publishing or documented rollback.',
        cost: 'Whoever can start it can ship, and nothing says how to undo a bad release.',
        repair: '{{advice}}, or document how to roll it back.',
      },
    },
  },
  check(context) {
    const { guards } = context.facts;
    const exposures = exposuresOf(context.facts);
    const [exposure] = exposures;
    const [mode] = guards.promptsOff;
    const causes = [
      ...guards.promptsOff.map((each) => cite(each, 'This setting switches permission prompts off.')),
      ...exposures.map((each) => cite(each, `\`${each.name}\` ${each.summary}.`)),
    ];
    const { main } = releasesOf(context.facts);
    if (!main && causes.length === 0) {
      context.notApplicable('Nothing here releases or deploys the product.');
      return;
    }

    context.cap(1, causes);
    if (mode) context.gap(3, { messageId: 'promptsOff', location: mode.location });
    else if (exposure) {
      const { name, summary, location } = exposure;
      context.gap(3, { messageId: 'exposed', data: { name, summary }, location });
    }
    if (!main) return;

    const path = describe(main);
    const gates = main.gates.map((gate) => ({ ...gate, evidence: cite(gate, `The release ${gate.summary}.`) }));
    const gated = [path, ...gates.map(({ evidence }) => evidence)];
    context.liability('release-path', [path]);
    context.award(2, [path]);
    if (gates.length > 0) context.award(3, gated);
    if (gates.some(({ strong }) => strong)) {
      const environment = main.job?.environment?.name;
      context.award(4, [...gated, ...(environment ? approvalsOf(environment, context.facts) : [])]);
      const recoveries = recoveriesOf(context.facts);
      if (recoveries.length > 0) context.award(5, allOf(recoveries, denialsOf(main, context.facts)));
    }
    if (causes.length > 0) return;

    if (gates.length > 0) context.signal('release-gate', gated);
    const { location } = main;
    const data = { title: titleOf(main), verb: VERBS[main.action] };
    const advice = main.job
      ? 'Put the release behind an approval or a protected environment'
      : 'Move the release to a CI job that needs approval';
    context.gap(3, { messageId: main.onEveryPush ? 'everyPush' : 'ungated', data, location });
    context.gap(4, { messageId: 'notIsolated', data: { ...data, advice }, location });
  },
});
