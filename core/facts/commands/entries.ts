// Everywhere that a command can start from.

import type { Step } from '../../catalog/runners/types.js';
import type { ChainLink, Location } from '../../model/evidence.js';
import { directoryOf, isWithin } from '../../paths.js';
import { excerpt } from '../../text.js';
import type { SpelledCommand } from '../guidance/types.js';
import type { Projects } from '../projects/types.js';
import type { Facts } from '../types.js';
import type { Command, CommandOrigin } from './types.js';

export interface Entry
  extends Omit<Command, 'runs' | 'looseEnds' | 'scripts' | 'tasks' | 'directory' | 'side' | 'resolves'> {
  step: Step;
  via?: readonly ChainLink[];
}

function entryOf(origin: CommandOrigin, step: Step, location: Location = step.location): Entry {
  const text = 'text' in step ? step.text.trim() : excerpt(step.argv, 200);
  return { origin, step, text, location, local: true, preMerge: false };
}

/** A page in the documentation site may speak of the site or of the product. The tool that it names tells which. */
function folderOf({ text, location, directory, document }: SpelledCommand, { all }: Projects): string {
  if (directory !== document.directory || directoryOf(location.path) === '') return directory;
  const [program] = text.split(' ', 1);
  const homes = all.filter((project) => project.tool === program && isWithin(location.path, project.directory));
  const nearest = homes.at(-1);
  if (!nearest) return directory;
  const isInOtherSite = all.some((project) => project.side && project.directory === directory);
  const hasNoHome = !homes.some((project) => isWithin(directory, project.directory));
  return isInOtherSite || hasNoHome ? nearest.directory : directory;
}

export function spelledEntry(spelled: SpelledCommand, projects: Projects): Entry {
  const { text, location, document } = spelled;
  const step = { text, location, directory: folderOf(spelled, projects) };
  return { ...entryOf('guidance', step), agents: document.agents, isBorrowed: spelled.isBorrowed };
}

export function entriesOf({ graph, guidance, projects, ci, gitHooks, agents }: Facts): Entry[] {
  const tasks = graph.tasks.map((task) => ({
    ...entryOf('task', { text: task.command, location: task.location, directory: task.directory }),
    task,
  }));
  const spelled = guidance.commands.map((command) => spelledEntry(command, projects));
  const implied = projects.all.flatMap(({ commands, location, directory }) =>
    Object.values(commands).flatMap((text) => (text ? entryOf('manifest', { text, location, directory }) : [])),
  );
  const steps = ci.jobs.flatMap((job) =>
    job.steps.map(({ run, via, triggers }) => ({
      ...entryOf('ci', run),
      via,
      job,
      local: 'text' in run,
      preMerge: job.preMerge && triggers.some((trigger) => trigger === 'proposal' || trigger === 'merge-queue'),
    })),
  );
  const hooks = gitHooks.map(({ step, location }) => entryOf('git-hook', step, location));
  const agentHooks = agents.hooks.flatMap(({ script, location, agent }) =>
    script ? { ...entryOf('agent-hook', script, location), agents: [agent] } : [],
  );
  return [...tasks, ...spelled, ...implied, ...steps, ...hooks, ...agentHooks];
}
