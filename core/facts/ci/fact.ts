import type { Ci, CiJob } from '../../catalog/ci/types.js';
import { type Effect, RULE_CHECKS } from '../../catalog/tools/types.js';
import { overlaps } from '../../paths.js';
import type { Command } from '../commands/types.js';
import { coverageOf } from '../scope/coverage.js';
import type { FactDefinition, Facts, ReadContext } from '../types.js';
import { completeJob } from './complete.js';
import { systemsElsewhere } from './elsewhere.js';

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

export const ci: FactDefinition<Ci> = {
  read({ files, knowledge }) {
    const read = knowledge.ciReaders.map((reader) => ({
      reader,
      jobs: reader.read(files).map((draft) => completeJob(draft, reader.id)),
    }));
    const systems = read.flatMap(({ reader: { id, title }, jobs: [first] }) =>
      first ? [{ id, title, location: first.location }] : [],
    );
    return { jobs: read.flatMap(({ jobs }) => jobs), systems, elsewhere: systemsElsewhere(files, systems) };
  },
  narrow: (fact, { scope }, context) =>
    scope === '' ? fact : { ...fact, jobs: jobsCovering(fact.jobs, scope, context) },
};
