import { groupBy, uniqueBy } from '../../collections.js';
import { baseName } from '../../paths.js';
import type { CiJob, CiStep, Trigger } from '../ci/types.js';
import type { Resolution, ToolRun } from '../graph/types.js';
import type { Facts } from '../types.js';
import { jobGates } from './ci-gates.js';
import { commandGates } from './gates.js';
import { actionOf, hasWord, isPublicChannel, namesProduction, shipmentOf, staysLocal } from './targets.js';
import type { ReleasePath } from './types.js';

const RELEASE_WORDS = ['publish', 'deploy', 'deployment', 'release'];
const PREPARING_WORDS = [
  ...['build', 'prepare', 'bump', 'check', 'verify', 'validate', 'lint', 'draft', 'drafter', 'notes', 'changelog'],
  ...['notify', 'announce', 'comment', 'label', 'mark', 'results', 'report', 'smoke'],
];
const SHIPS_BY_NAME = [
  /(?<![a-z-])(?:publish|deploy|release)(?![a-z/])/,
  /[a-z\d]-(?:publish|deploy|release|upload)\b/,
  /\b(?:ssh|scp|rsync)\b/,
];
/** As a flag, such a word belongs to a command that does release. */
const ONLY_PREPARES = /(?<!-|generate-)(?:draft|changelog|notes)|release-(?:draft|notes)|-changelog/;
const GENERIC_NAMES = ['build', 'main', 'run', 'upload'];
const PUSHES_TAG = /git push [^\n]{0,60}tags\b/;
const BASE_AS_LATEST = /value=latest[^\n]{0,120}(?:default_branch|heads\/)/;
const ONLY_PRINTS = /^[ \t]*(?:#|echo |printf ).*/gm;
/** A template's job that serves only the copies made from it. */
const OFF_IN_ORIGINAL = /^(?:\$\{\{ ?)?github\.repository(?:_owner)? != '[^']*'/;
const FOLLOWS_PROPOSAL = /workflow_run\.event ?== ?'pull_request'/;

interface Followed {
  step: CiStep;
  resolution: Resolution;
}

const isOnlyBeforeMerge = (triggers: readonly Trigger[]): boolean =>
  triggers.includes('proposal') && !triggers.some((trigger) => ['base-push', 'tag', 'release'].includes(trigger));

/** A package that is built for every push and for tags is a snapshot on the first and a release on the second. */
function releasingTriggers({ triggers }: CiStep, action: ReleasePath['action'], pipeline: string): readonly Trigger[] {
  const isVersioned = action === 'publish' && (triggers.includes('tag') || triggers.includes('release'));
  if (!isVersioned || BASE_AS_LATEST.test(pipeline)) return triggers;
  return triggers.filter((trigger) => trigger !== 'base-push');
}

function pathOf(job: CiJob, { step, resolution }: Followed, run: ToolRun | undefined, facts: Facts): ReleasePath {
  const action = (run && actionOf(run)) ?? (hasWord(job.name, ['deploy', 'deployment']) ? 'deploy' : 'publish');
  const triggers = releasingTriggers(step, action, facts.files.text(job.location.path) ?? '');
  // A workflow that is named for its tests can still end in a release.
  const file = baseName(job.location.path).replace(/tests?|e2e/gi, '');
  const names = [
    job.environment?.name,
    step.name,
    resolution.tasks[0]?.name,
    job.name,
    file,
    step.run.directory,
  ].filter((name) => name !== undefined);
  const isRoutine =
    isOnlyBeforeMerge(triggers) ||
    FOLLOWS_PROPOSAL.test(job.condition ?? '') ||
    (triggers.includes('schedule') && triggers.every((each) => each === 'schedule' || each === 'manual'));
  const ships = shipmentOf(names, run);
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
    gates: [...jobGates(job, step, run, triggers), ...ownGates],
    directory: run?.directory ?? step.run.directory,
    location: step.run.location,
    chain: run?.chain ?? step.via,
  };
}

/** A job that is named for releasing, and has a step so named, releases even when its tool is unknown. */
function stepsNamedForRelease(job: CiJob, followed: readonly Followed[]): Followed[] {
  const own = job.name.split(' / ').at(-1) ?? '';
  const file = baseName(job.location.path);
  // A workflow from elsewhere that a tag starts has only the names to tell what it does.
  const isDelegated = job.external !== undefined && job.triggers.includes('tag') && !job.triggers.includes('base-push');
  const name = isDelegated ? `${own} ${file}` : GENERIC_NAMES.includes(own) ? file : own;
  const isNamed = hasWord(name, RELEASE_WORDS) && !hasWord(name.replace(/build.(?:and|&)/, ''), PREPARING_WORDS);

  if (job.preMerge || !(isNamed || namesProduction(job.environment?.name ?? ''))) return [];
  return followed.filter(({ step, resolution: { runs, looseEnds } }) => {
    const work = 'argv' in step.run ? (step.run.argv[0] ?? '') : step.run.text.replace(ONLY_PRINTS, '');
    const isUnknown =
      runs.some(({ effects }) => effects.length === 0) || looseEnds.some(({ kind }) => kind === 'opaque');
    const rehearses = runs.some(({ effects }) => effects.includes('dry-run'));
    const isNamedStep =
      [...SHIPS_BY_NAME, PUSHES_TAG].some((sign) => sign.test(work)) || /^(?:deploy|publish)\b/i.test(step.name ?? '');
    return isUnknown && !rehearses && (isNamedStep || isDelegated) && !ONLY_PREPARES.test(work);
  });
}

/** What a tool publishes on every push is a snapshot, when the same tool also publishes on purpose. */
const isBetweenReleases = ({ action, ships, onEveryPush, gates, tool }: ReleasePath, all: readonly ReleasePath[]) =>
  action === 'publish' &&
  ships === 'product' &&
  onEveryPush &&
  gates.length === 0 &&
  all.some(
    (other) => other.tool === tool && other.ships === ships && other.gates.some(({ kind }) => kind === 'trigger'),
  );

/** A deployment of an unknown kind, right after a job that publishes only a snapshot, deploys that snapshot. */
function deploysSnapshot({ action, tool, job }: ReleasePath, all: readonly ReleasePath[]): boolean {
  if (action !== 'deploy' || tool !== undefined || !job || namesProduction(`${job.name} ${job.environment?.name}`))
    return false;
  const before = all.filter(
    (other) => other.job?.location.path === job.location.path && job.needs.includes(other.name),
  );
  return before.length > 0 && before.every((other) => other.action === 'publish' && other.ships === 'snapshot');
}

export function ciPathsOf(facts: Facts): ReleasePath[] {
  const commands = groupBy(facts.commands.all, ({ location }) => location);
  const all = facts.ci.jobs.flatMap((job) => {
    if (OFF_IN_ORIGINAL.test(job.condition ?? '')) return [];
    const followed = job.steps.flatMap((step): Followed[] => {
      const [resolution] = commands.get(step.run.location) ?? [];
      return resolution ? [{ step, resolution }] : [];
    });
    const beside = followed.flatMap(({ resolution }) => resolution.runs);
    const effects = followed.flatMap((each) => each.resolution.runs.filter(actionOf).map((run) => ({ each, run })));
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
