import type { AgentSetting } from '../catalog/agents/types.js';
import { groupBy, unique } from '../collections.js';
import type { Facts } from '../facts/types.js';
import { type Evidence, isRecorded } from '../model/evidence.js';

/** Something that counts only for some agents. */
interface Item {
  path: string;
  agents: readonly string[];
}

/** How much of what the repository sets up for agents reaches one of them. */
export interface Loadout {
  /** Equal for two agents that load the same, and empty for one that loads everything. */
  key: string;
  /** The files that hold what it does not load. */
  unloaded: readonly string[];
  /** Whether the evidence holds for this agent as it does for all. A record may be another agent's. */
  sees(evidence: Evidence): boolean;
}

/** `facts` are those for every agent. */
export function loadoutsOf(facts: Facts): (agent: string) => Loadout {
  const items = [...instructionItems(facts), ...settingItems(facts)].filter(({ agents }) => agents.length > 0);
  const real = (path: string) => facts.files.resolve(path) ?? path;
  return (agent) => {
    const missed = [...items.entries()].filter(([, { agents }]) => !agents.includes(agent));
    const loaded = new Set(items.filter(({ agents }) => agents.includes(agent)).map(({ path }) => real(path)));
    const missedPaths = new Set(missed.map(([, { path }]) => real(path)));
    return {
      sees: (evidence) =>
        !isRecorded(evidence) && [evidence, ...evidence.chain].every(({ path }) => !missedPaths.has(real(path ?? ''))),
      key: missed.map(([index]) => index).join(),
      unloaded: unique(missed.map(([, { path }]) => path)).filter((path) => !loaded.has(real(path))),
    };
  };
}

function instructionItems({ agents, guidance, files }: Facts): Item[] {
  const hasImports = (path: string) =>
    guidance
      .parse(files.resolve(path) ?? path)
      ?.blocks.some(({ spans }) => spans.some(({ kind }) => kind === 'import'));
  const importers = agents.instructions.filter(({ kind, path }) => kind === 'entrypoint' && hasImports(path));
  return [
    ...agents.instructions,
    ...importers.map(({ path, importingAgents }) => ({ path, agents: importingAgents })),
    ...guidance.documents.map(({ path, agents = [] }) => ({ path, agents })),
  ];
}

function settingItems({ agents }: Facts): Item[] {
  const own = ({ location, agent }: AgentSetting): Item => ({ path: location.path, agents: [agent] });
  const shared = (settings: readonly AgentSetting[]): Item[] =>
    [...groupBy(settings, ({ location }) => `${location.line} ${location.path}`).values()].map((group) => ({
      path: group[0].location.path,
      agents: group.map(({ agent }) => agent),
    }));
  return [
    // One hook or rule can mean different things to two agents, so these are never taken as shared.
    ...[...agents.hooks, ...agents.borrowedHooks, ...agents.permissions, ...agents.modes].map(own),
    ...[agents.skills, agents.mcpServers, agents.toolLists].flatMap(shared),
  ];
}
