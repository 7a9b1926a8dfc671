import {
  baseName,
  type CiJob,
  type CiStep,
  conditionMeans,
  type Facts,
  fillsBucket,
  groupBy,
  hasWord,
  namesProduction,
  postsOnReleasePage,
  releaseActionOf,
  staysLocal,
  systemOf,
  type ToolRun,
  type Trigger,
  tagsBaseAsLatest,
  uniqueBy,
} from '../../../../core/unstable.js';
import { jobGates } from './ci-gates.js';
import { commandGates } from './gates.js';
import { type Followed, stepsNamedForRelease } from './named-steps.js';
import { isPublicChannel, shipmentOf } from './shipments.js';
import type { ReleasePath } from './types.js';

const EXPRESSION = /\$\{[^}]{0,80}\}/g;
const RELEASE_PIPELINE = /^(?:release|publish)\.\w{1,5}$/;

const isOnlyBeforeMerge = (triggers: readonly Trigger[]): boolean =>
  triggers.includes('proposal') && !triggers.some((trigger) => ['base-push', 'tag', 'release'].includes(trigger));

/** The release pipeline itself may make nightlies on a schedule, and releases when it is started by hand. */
function isOnlyScheduled({ location }: CiJob, triggers: readonly Trigger[]): boolean {
  const releasesByHand = RELEASE_PIPELINE.test(baseName(location.path));
  return (
    triggers.includes('schedule') &&
    triggers.every((each) => each === 'schedule' || (each === 'manual' && !releasesByHand))
  );
}

/** A package that is built for every push and for tags is a snapshot on the first and a release on the second. */
function releasingTriggers({ triggers }: CiStep, action: ReleasePath['action'], pipeline: string): readonly Trigger[] {
  const isVersioned = action === 'publish' && (triggers.includes('tag') || triggers.includes('release'));
  if (!isVersioned || tagsBaseAsLatest(pipeline)) return triggers;
  return triggers.filter((trigger) => trigger !== 'base-push');
}

function pathOf(job: CiJob, { step, resolution }: Followed, run: ToolRun | undefined, facts: Facts): ReleasePath {
  const system = systemOf(job, facts.knowledge.ciReaders);
  const action = (run && releaseActionOf(run)) ?? (hasWord(job.name, ['deploy', 'deployment']) ? 'deploy' : 'publish');
  const triggers = releasingTriggers(step, action, facts.files.text(job.location.path) ?? '');
  // A workflow that is named for its tests can still end in a release.
  const [caller] = step.via;
  const files = [job.location, caller].map((place) => place && baseName(place.path).replace(/tests?|e2e/gi, ''));
  const names = [
    // An expression names every environment that it may choose.
    job.environment?.name.replace(EXPRESSION, ''),
    step.name,
    resolution.tasks[0]?.name,
    job.name,
    ...files,
    step.run.directory,
  ].filter((name) => name !== undefined);
  const isRoutine =
    isOnlyBeforeMerge(triggers) ||
    conditionMeans('follows-proposal', job.condition, system) ||
    isOnlyScheduled(job, triggers);
  // What goes to a bucket whether or not the job failed is its report.
  const keepsResults = conditionMeans('after-failure', step.condition, system) && fillsBucket(run?.tool);
  const ships = keepsResults ? 'documentation' : shipmentOf(names, run);
  const isSide = facts.projects.owning(`${step.run.directory}/-`)?.side && step.run.directory !== '';
  // Nobody is there to answer a prompt in CI.
  const ownGates = commandGates(resolution, run, facts).filter(
    ({ kind }) => kind !== 'confirmation' && kind !== 'trigger',
  );
  return {
    action,
    name: job.name,
    tool: run?.tool,
    ships: ships === 'product' && (isRoutine || isSide) ? 'snapshot' : ships,
    job,
    onEveryPush: step.triggers.includes('base-push'),
    onProposals: step.triggers.includes('proposal'),
    contained: (ships !== 'product' || isRoutine || isSide === true) && !isPublicChannel(names, run),
    gates: [...jobGates(job, step, run, triggers, system), ...ownGates],
    directory: run?.directory ?? step.run.directory,
    location: step.run.location,
    chain: run?.chain ?? step.via,
  };
}

/**
 * What is published on every push is a snapshot, when the same tool also publishes on purpose. So is an entry on the
 * host's release page, or what is also rebuilt on a schedule, when anything does.
 */
function isBetweenReleases({ action, ships, onEveryPush, gates, tool, job }: ReleasePath, all: readonly ReleasePath[]) {
  if (action !== 'publish' || ships !== 'product' || !onEveryPush || gates.length > 0) return false;
  const deliberate = all.filter((other) => other.ships === ships && other.gates.some(({ kind }) => kind === 'trigger'));
  const standsAlone = postsOnReleasePage(tool) && !all.some((other) => other.job === job && other.gates.length > 0);
  return deliberate.some((other) => other.tool === tool || standsAlone || job?.triggers.includes('schedule'));
}

/** A deployment of an unknown kind, right after a job that publishes only a snapshot, deploys that snapshot. */
function deploysSnapshot({ action, tool, job }: ReleasePath, all: readonly ReleasePath[]): boolean {
  if (action !== 'deploy' || tool !== undefined || !job || namesProduction(`${job.name} ${job.environment?.name}`))
    return false;
  const before = all.filter(
    (other) => other.job?.location.path === job.location.path && job.needs.includes(other.name),
  );
  return before.length > 0 && before.every((other) => other.action === 'publish' && other.ships === 'snapshot');
}

function shipsNothingOfItsOwn(job: CiJob, { knowledge }: Facts): boolean {
  const system = systemOf(job, knowledge.ciReaders);
  const isCopiedIn = system?.copiedIn?.some((folder) => job.location.path.startsWith(folder)) ?? false;
  return isCopiedIn || conditionMeans('only-in-copies', job.condition, system);
}

export function ciPathsOf(facts: Facts): ReleasePath[] {
  const commands = groupBy(facts.commands.all, ({ location }) => location);
  const inJobs = groupBy(facts.release.paths, ({ job }) => job);
  const all = facts.ci.jobs.flatMap((job) => {
    if (shipsNothingOfItsOwn(job, facts)) return [];
    const followed = job.steps.flatMap((step): Followed[] => {
      const [resolution] = commands.get(step.run.location) ?? [];
      return resolution ? [{ step, resolution }] : [];
    });
    const beside = followed.flatMap(({ resolution }) => resolution.runs);
    const effects = (inJobs.get(job) ?? []).flatMap(({ step, command, run }) =>
      step ? { each: { step, resolution: command }, run } : [],
    );
    const paths = effects
      .filter(({ run }) => !staysLocal(run, beside))
      .map(({ each, run }) => pathOf(job, each, run, facts));
    if (effects.length === 0) {
      const named = stepsNamedForRelease(job, followed).map((each) => pathOf(job, each, undefined, facts));
      return named.findLast(({ ships }) => ships === 'product') ?? named.slice(-1);
    }
    return uniqueBy(paths, ({ tool, ships, onEveryPush }) => [tool, ships, onEveryPush].join());
  });
  return all.map((path) =>
    isBetweenReleases(path, all) || deploysSnapshot(path, all) ? { ...path, ships: 'snapshot' } : path,
  );
}
