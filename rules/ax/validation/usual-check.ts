import type { Facts, Resolution, Step, ToolRun } from '../../../core/unstable.js';
import { foldersAbove, realCheckIn } from '../shared/real-checks.js';

const USUAL_TASKS = ['test', 'check', 'lint'];

const isWhole = ({ looseEnds }: Resolution): boolean => looseEnds.every(({ kind }) => kind === 'opaque');

function usualSteps(directory: string, facts: Facts): Step[] {
  const tasks = facts.graph.tasks.filter((task) => task.directory === directory);
  const defined = USUAL_TASKS.flatMap((name) => tasks.filter((task) => task.name === name));
  const projects = facts.projects.main.filter((project) => project.directory === directory);
  return [
    ...defined.map(({ command, location }) => ({ text: command, location, directory })),
    ...projects.flatMap(({ commands: { test }, location }) => (test ? { text: test, location, directory } : [])),
  ];
}

/**
 * A check that a usual command runs above one of the files. It follows one likely command at a time, since following
 * them all costs more than the rest of a task's analysis.
 */
export function usualCheckFor(paths: readonly string[], facts: Facts): ToolRun | undefined {
  const folders = foldersAbove(paths);
  for (const step of folders.flatMap((folder) => usualSteps(folder, facts))) {
    const resolution = facts.graph.follow(step);
    const check = isWhole(resolution) ? realCheckIn(resolution, folders, facts) : undefined;
    if (check) return check;
  }
  return undefined;
}
