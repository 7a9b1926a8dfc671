import type { CiStep } from '../../catalog/ci/types.js';
import { releaseActionOf } from '../../catalog/releases/tools.js';
import { groupBy } from '../../collections.js';
import { overlaps } from '../../paths.js';
import type { Command } from '../commands/types.js';
import { coverageOf } from '../scope/coverage.js';
import type { FactDefinition } from '../types.js';
import type { Release, ReleaseRun } from './types.js';

function pathsFrom(command: Command, start: Pick<ReleaseRun, 'name' | 'location' | 'job' | 'step'>): ReleaseRun[] {
  return command.runs.flatMap((run) => {
    const action = releaseActionOf(run);
    return action ? { ...start, action, command, run, tool: run.tool, directory: run.directory, chain: run.chain } : [];
  });
}

export const release: FactDefinition<Release> = {
  read({ facts: { ci, commands } }) {
    const byPlace = groupBy(commands.all, ({ location }) => location);
    const commandOf = (step: CiStep) => byPlace.get(step.run.location)?.[0];
    const inCi = ci.jobs.flatMap((job) =>
      job.steps.flatMap((step) => {
        const command = commandOf(step);
        return command ? pathsFrom(command, { name: job.name, location: step.run.location, job, step }) : [];
      }),
    );
    const tasks = commands.all.filter(({ origin }) => origin === 'task');
    return {
      paths: [...inCi, ...tasks.flatMap((task) => pathsFrom(task, { name: task.text, location: task.location }))],
    };
  },
  narrow(whole, { scope }, context) {
    if (scope === '') return whole;
    const covers = coverageOf(context, scope);
    const isHere = ({ directory, run, job }: ReleaseRun) =>
      overlaps(directory, scope) && covers.run(run) && covers.route(job?.route);
    return { paths: whole.paths.filter(isHere) };
  },
};
