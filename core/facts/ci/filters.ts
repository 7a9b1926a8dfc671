// Pipelines that are kept to branches or paths which do not exist.
import { isBaseName, isRenamedBase } from '../../branches.js';
import { isCiPath } from '../../catalog/ci/questions.js';
import type { CiJobDraft, StartFilter, Trigger } from '../../catalog/ci/types.js';
import { memoize } from '../../collections.js';
import { watcherOf } from '../../syntax/path-filters.js';
import type { ReadContext } from '../types.js';

const ON_CHANGES: readonly Trigger[] = ['proposal', 'merge-queue', 'base-push'];
const PLAIN_GLOB = /^[\w./*@ -]+$/;
const PLAIN_BRANCH = /^[\w.-]+$/;

/** A clone may hold only some branches. Then only the old name of the base is known to be gone. */
function namesNoBranch(names: readonly string[], { facts }: ReadContext): boolean {
  if (!names.every((name) => PLAIN_BRANCH.test(name)) || !names.some(isBaseName)) return false;
  const known = facts.history.branches();
  if (!known || names.some((name) => known.names.includes(name))) return false;
  return known.isComplete || names.every((name) => isRenamedBase(name, known.base));
}

/** That a pipeline watches its own file says nothing of what else starts it. */
function namesNoPath(names: readonly string[], { files, knowledge }: ReadContext): boolean {
  const globs = names.filter((glob) => !glob.startsWith('!') && !isCiPath(glob, knowledge.ciReaders));
  if (globs.length === 0 || !globs.every((glob) => PLAIN_GLOB.test(glob))) return false;
  const fixedPart = (glob: string) => glob.split('*', 1)[0] ?? '';
  if (globs.some((glob) => files.exists(glob) || files.isOutOfSight(fixedPart(glob)))) return false;
  // Systems differ on whether `*` reaches into folders, so it is taken to.
  const watches = watcherOf({ paths: globs.flatMap((glob) => [glob, glob.replace(/\*+/g, '**')]), ignored: [] });
  return !files.all.some(watches) && !files.submodules.some((path) => watches(path) || watches(`${path}/-`));
}

/** Takes from a job the triggers that its filters never let through. */
export function createFilterReader(context: ReadContext): (job: CiJobDraft) => CiJobDraft {
  const isDeadList = memoize((key: string) => {
    const [kind, ...names] = key.split('\0');
    return kind === 'branches' ? namesNoBranch(names, context) : namesNoPath(names, context);
  });
  const isDead = ({ kind, names }: StartFilter) => isDeadList([kind, ...names].join('\0'));

  function stopperOf({ starts = [] }: CiJobDraft, trigger: Trigger): StartFilter | undefined {
    const stoppers = starts
      .filter(({ triggers }) => triggers.includes(trigger))
      .map(({ filters }) => filters.find(isDead));
    return stoppers.includes(undefined) ? undefined : stoppers[0];
  }

  return (job) => {
    const stoppers = ON_CHANGES.filter((each) => job.triggers.includes(each)).map((each) => stopperOf(job, each));
    const [deadFilter] = stoppers;
    if (!deadFilter) return job;
    if (!stoppers.includes(undefined)) {
      const mask = { reason: deadFilter.kind, location: deadFilter.location, cause: 'dead-filter' as const };
      return { ...job, deadFilter, mask: job.mask ?? mask };
    }
    const live = (triggers: readonly Trigger[]) => triggers.filter((each) => !stopperOf(job, each));
    const steps = job.steps.map((step) => ({ ...step, triggers: step.triggers && live(step.triggers) }));
    return { ...job, deadFilter, steps, triggers: live(job.triggers) };
  };
}
