import type { Ci, CiJob, CiJobDraft, CiSystem } from '../../catalog/ci/types.js';
import { type Effect, RULE_CHECKS } from '../../catalog/tools/types.js';
import { once } from '../../collections.js';
import { overlaps } from '../../paths.js';
import type { Files } from '../../syntax/files.js';
import type { Command } from '../commands/types.js';
import { coverageOf } from '../scope/coverage.js';
import type { FactDefinition, Facts, ReadContext } from '../types.js';
import { completeJob } from './complete.js';
import { systemsElsewhere } from './elsewhere.js';
import { createFilterReader } from './filters.js';
import { placesOf, unreadPartsOf } from './unread.js';

const WORK: readonly Effect[] = ['test', 'build', 'publish', 'deploy', ...RULE_CHECKS];

function workingJobs({ commands }: Facts): Set<CiJob | undefined> {
  const works = ({ runs }: Command) => runs.some(({ effects }) => effects.some((effect) => WORK.includes(effect)));
  return new Set(commands.all.filter(works).map(({ job }) => job));
}

/** A job covers a scope unless its route, its working directories or all of its work keep it to other packages. */
function jobsCovering(jobs: readonly CiJob[], scope: string, context: ReadContext): CiJob[] {
  const covers = coverageOf(context, scope);
  const [anywhere, here] = [workingJobs(context.facts), workingJobs(context.through({ scope }, 'commands'))];
  return jobs.filter((job) => {
    if (anywhere.has(job)) return here.has(job);
    const scripts = job.steps.filter(({ run }) => 'text' in run);
    return (
      covers.route(job.route) && (scripts.length === 0 || scripts.some(({ run }) => overlaps(run.directory, scope)))
    );
  });
}

function draftsOf(system: CiSystem, files: Files): readonly CiJobDraft[] {
  const saysWhere = system.files !== undefined || system.find !== undefined;
  if (!system.read || (saysWhere && placesOf(system, files).length === 0)) return [];
  return system.read(files);
}

export const ci: FactDefinition<Ci> = {
  lasts: true,
  read(context) {
    const { files, knowledge } = context;
    const filtered = createFilterReader(context);
    const read = knowledge.ciReaders.map((system) => ({
      system,
      jobs: draftsOf(system, files).map((draft) => completeJob(filtered(draft), system.id)),
    }));
    const systems = read.flatMap(({ system: { id, title }, jobs: [first] }) =>
      first ? [{ id, title, location: first.location }] : [],
    );
    const jobless = knowledge.ciReaders.filter(({ title }) => !systems.some((system) => system.title === title));
    const elsewhere = systemsElsewhere(files, jobless, knowledge.hosts);
    const found = { jobs: read.flatMap(({ jobs }) => jobs), systems, elsewhere };
    return { ...found, unread: once(() => unreadPartsOf(found, knowledge.ciReaders, files)) };
  },
  narrow(whole, { scope }, context) {
    if (scope === '') return whole;
    // `unread` stays whole: a job that is known to work on other packages may still call what covers this one.
    return { ...whole, jobs: jobsCovering(whole.jobs, scope, context) };
  },
};
