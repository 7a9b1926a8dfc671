import type { AgentDefinition, Agents } from '../../catalog/agents/types.js';
import { isWithin } from '../../paths.js';

/** Many agents read these, so they tell nothing of which is in use. */
const SHARED_FILES = /^(?:agents\.md$|\.agents\/)/i;

/** An agent's files stand in its own folder, or are named after it. */
const isNamedFor = (path: string, { ownFolders = [] }: AgentDefinition) =>
  ownFolders.some((folder) => isWithin(path, folder) || `.${path.toLowerCase()}`.startsWith(`${folder}.`));

/** The ids of the agents for which the repository keeps instructions or settings of their own. */
export function agentsInUse(agents: Agents, known: readonly AgentDefinition[]): string[] {
  const settings = [...agents.permissions, ...agents.hooks, ...agents.modes];
  const files = [
    ...agents.instructions,
    ...settings.map(({ agent, directory, location }) => ({ path: location.path, directory, agents: [agent] })),
  ];
  const owners = files
    .filter(({ path, directory }) => directory === '' && !SHARED_FILES.test(path))
    .map(({ path, agents: readers }) => known.find((agent) => isNamedFor(path, agent))?.id ?? readers[0]);
  return known.map(({ id }) => id).filter((id) => owners.includes(id));
}
