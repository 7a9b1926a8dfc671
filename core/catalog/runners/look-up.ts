import type { Task, TaskRunner } from './types.js';

interface Known {
  taskRunners: readonly TaskRunner[];
}

export const runnerOf = (task: Task | undefined, { taskRunners }: Known): TaskRunner | undefined =>
  taskRunners.find(({ id }) => id === task?.runner);

/** What is known of the generated files of the runner that this program starts. */
export const generatedFilesOf = (program: string, { taskRunners }: Known): TaskRunner['generated'] =>
  taskRunners.find(({ programs, generated }) => generated && programs.includes(program))?.generated;
