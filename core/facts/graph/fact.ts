import type { CommandGraph, Task } from '../../catalog/runners/types.js';
import { once } from '../../collections.js';
import { overlaps } from '../../paths.js';
import { coverageOf } from '../scope/coverage.js';
import type { FactDefinition } from '../types.js';
import { createFollower } from './follower.js';
import { scriptTasks } from './script-files.js';

function graphOf(listTasks: () => readonly Task[], follow: CommandGraph['follow']): CommandGraph {
  const tasks = once(listTasks);
  return {
    get tasks() {
      return tasks();
    },
    follow,
  };
}

export const graph: FactDefinition<CommandGraph> = {
  read: ({ files, knowledge }) =>
    graphOf(
      () => [...knowledge.taskRunners.flatMap((runner) => runner.tasks(files)), ...scriptTasks(files, knowledge)],
      createFollower(files, knowledge),
    ),
  narrow(whole, { scope }, context) {
    if (scope === '') return whole;
    const covers = coverageOf(context, scope);
    return graphOf(
      () => whole.tasks.filter((task) => overlaps(task.directory, scope)),
      (step, via) => {
        const resolution = whole.follow(step, via);
        return { ...resolution, runs: resolution.runs.filter(covers.run) };
      },
    );
  },
};
