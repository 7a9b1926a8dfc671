import type { Script } from '../../catalog/runners/types.js';
import type { Facts } from '../types.js';

const USUAL_TASKS = ['test', 'check', 'lint'];

export function usualChecksIn(directory: string, { graph, projects }: Facts): Script[] {
  const tasks = graph.tasks.filter((task) => task.directory === directory);
  const defined = USUAL_TASKS.flatMap((name) => tasks.filter((task) => task.name === name));
  const here = projects.main.filter((project) => project.directory === directory);
  return [
    ...defined.map(({ command, location }) => ({ text: command, location, directory })),
    ...here.flatMap(({ commands: { test }, location }) => (test ? { text: test, location, directory } : [])),
  ];
}
