import { type Area, type Command, devContainers, excerpt, serves } from '../../../core/unstable.js';
import { defineAreaAnalysis } from './area.js';
import { operationsOf } from './operations.js';
import type { Followed } from './passages.js';
import { type Purpose, purposeOfName } from './purposes.js';

/** The tasks that are named as set-up, whether they resolve or not. */
export const setupTasks = (area: Area): Command[] =>
  area.facts.commands.all.filter(
    ({ task, side, directory }) => task && !side && purposeOfName(task.name) === 'setup' && serves(area, directory),
  );

/** How each cloud agent prepares its machine. */
export const cloudSetups = ({ facts, files }: Area) =>
  facts.knowledge.agents.flatMap((agent) => agent.cloudSetup?.(files) ?? []);

/** Set-up that a dev container or a cloud agent runs by itself. */
function automaticSetups(area: Area): Followed[] {
  const scripts = [...devContainers(area), ...cloudSetups(area)].flatMap((setup) => setup.scripts);
  return scripts.map((script) => ({
    ...area.whole.graph.follow(script),
    text: excerpt(script.text),
    location: script.location,
  }));
}

export const commandsFor = (purpose: Purpose, { facts }: Area): Command[] =>
  operationsOf(facts).flatMap((operation) => (operation.purpose === purpose ? (operation.command ?? []) : []));

/** Everything that is run to set the project up. */
export const setupsOf = defineAreaAnalysis('set-ups', (area): Followed[] => {
  // A script that only asks and writes a file reaches no program, and so is no operation.
  const bare = setupTasks(area).filter(({ runs, text }) => runs.length === 0 && !text.includes('install'));
  return [...commandsFor('setup', area), ...bare, ...automaticSetups(area)];
});
