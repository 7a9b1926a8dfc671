import { memoizeWeakly } from '../../collections.js';
import type { Task, TaskRunner } from './types.js';

interface Known {
  taskRunners: readonly TaskRunner[];
}

export const runnerOf = (task: Task | undefined, { taskRunners }: Known): TaskRunner | undefined =>
  taskRunners.find(({ id }) => id === task?.runner);

const generatedByProgram = memoizeWeakly((runners: Known['taskRunners']) => {
  const generating = runners.filter(({ generated }) => generated).toReversed();
  return new Map(generating.flatMap(({ programs, generated }) => programs.map((program) => [program, generated])));
});

/** What is known of the generated files of the runner that this program starts. */
export const generatedFilesOf = (program: string, { taskRunners }: Known): TaskRunner['generated'] =>
  generatedByProgram(taskRunners).get(program);
