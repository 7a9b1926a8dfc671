import type { MaybeFlawed } from '../../catalog/agents/flaws.js';
import { isTrue, toolsOf } from '../../catalog/agents/formats/settings.js';
import type {
  AgentHook,
  AgentSetting,
  Agents,
  InstructionFile,
  ListedSkill,
  ToolList,
  UnloadedFile,
} from '../../catalog/agents/types.js';
import { memoize, unique } from '../../collections.js';
import { baseName, directoryOf, overlaps } from '../../paths.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import { parseFrontMatter } from '../../syntax/data/front-matter.js';
import type { FactDefinition, Lens, ReadContext } from '../types.js';
import { findInstructions, mergeSightings, type Search, type Sighting } from './instructions.js';

export const agents: FactDefinition<Agents> = { read, narrow };

function read({ files, facts, knowledge }: ReadContext): Agents {
  const projectFolders = facts.projects.main.map(({ directory }) => directory);
  const open = memoize((path: string) => parseFrontMatter(path, files.text(path) ?? ''));
  const search: Search = {
    files,
    agents: knowledge.agents,
    homes: unique(['', ...projectFolders.filter((folder) => files.roleOf(folder) === 'project')]),
    frontMatterOf: (path) => open(path).data,
  };
  const sightings = findInstructions(search);
  const loaded = sightings.filter(({ loading }) => loading !== 'never');
  const extensions = loaded.filter(({ kind }) => kind === 'skill' || kind === 'command' || kind === 'subagent');
  const withFrontMatter = <T>(reader: (file: Sighting, frontMatter: DataNode) => T[]) =>
    extensions.flatMap((file) => reader(file, search.frontMatterOf(file.path)));

  const settings = knowledge.agents.flatMap((agent) =>
    search.homes.map((directory) => ({ owner: { agent: agent.id, directory }, ...agent.settings?.(files, directory) })),
  );
  const owned = <T>(pick: (found: (typeof settings)[number]) => readonly T[] | undefined) =>
    settings.flatMap((found) => (pick(found) ?? []).map((item) => ({ ...item, ...found.owner })));
  const hooks = [...owned((found) => found.hooks), ...withFrontMatter(scopedHooks)];
  const mcpServers = owned((found) => found.mcpServers);
  const permissions = owned((found) => found.permissions);
  const modes = owned((found) => found.modes);

  return {
    instructions: mergeSightings(sightings),
    hooks: hooks.filter(isSound),
    borrowedHooks: owned((found) => found.borrowedHooks).filter(isSound),
    mcpServers: mcpServers.filter(isSound),
    permissions: permissions.filter(isSound),
    modes: modes.filter(isSound),
    flaws: [
      ...owned(({ flaws }) => flaws),
      ...sightings.flatMap(ignoredKeys),
      ...[...hooks, ...mcpServers, ...permissions, ...modes].flatMap(flawOf),
    ],
    skills: withFrontMatter(listedSkill),
    toolLists: withFrontMatter(toolList),
    unloaded: sightings.flatMap(unloadedFile),
    open,
    titleOf: (id) => knowledge.agents.find((agent) => agent.id === id)?.title ?? id,
  };
}

const isSound = ({ flaw }: MaybeFlawed<AgentSetting>): boolean => !flaw;

function flawOf({ agent, directory, flaw }: MaybeFlawed<AgentSetting>): Agents['flaws'] {
  return flaw ? [{ ...flaw, agent, directory }] : [];
}

function ignoredKeys({ agent, directory, ignored = [] }: Sighting): Agents['flaws'] {
  return ignored.map((flaw) => ({ ...flaw, agent: agent.id, directory }));
}

function unloadedFile({ agent, directory, path, flaw }: Sighting): UnloadedFile[] {
  return flaw ? [{ ...flaw, agent: agent.id, directory, location: { path, line: 1 } }] : [];
}

function scopedHooks({ agent, directory }: Sighting, frontMatter: DataNode): MaybeFlawed<AgentHook>[] {
  const hooks = agent.frontMatterHooks?.(frontMatter, directory) ?? [];
  return hooks.map((hook) => ({ ...hook, agent: agent.id, directory, scoped: true }));
}

function listedSkill({ agent, directory, kind, path }: Sighting, frontMatter: DataNode): ListedSkill[] {
  if (kind !== 'skill' || isTrue(frontMatter.get('disable-model-invocation'))) return [];
  const name = frontMatter.get('name').string() ?? baseName(directoryOf(path));
  return [{ agent: agent.id, directory, name, location: { path, line: 1 } }];
}

function toolList({ agent, directory, kind }: Sighting, frontMatter: DataNode): ToolList[] {
  const list = frontMatter.get('tools');
  const tools = kind === 'skill' ? [] : toolsOf(list);
  return tools.length > 0 ? [{ agent: agent.id, directory, tools, location: list.location }] : [];
}

/** Keeps what the scope holds or inherits, and what belongs to the agent. One without an agent applies to all. */
export function settingsIn<T extends { agent?: string; directory: string }>(items: readonly T[], lens: Lens): T[] {
  const isOwn = (agent?: string) => lens.agent === undefined || agent === undefined || agent === lens.agent;
  return items.filter(({ agent, directory }) => isOwn(agent) && overlaps(directory, lens.scope));
}

export const hooksIn = ({ hooks, borrowedHooks }: Agents, lens: Lens): AgentHook[] =>
  settingsIn(lens.agent ? [...hooks, ...borrowedHooks] : hooks, lens);

function narrow(fact: Agents, lens: Lens): Agents {
  const keep = <T extends AgentSetting>(items: readonly T[]) => settingsIn(items, lens);
  return {
    instructions: fact.instructions.flatMap((file) => seenThrough(file, lens)),
    hooks: hooksIn(fact, lens),
    borrowedHooks: lens.agent ? [] : keep(fact.borrowedHooks),
    mcpServers: keep(fact.mcpServers),
    permissions: keep(fact.permissions),
    modes: keep(fact.modes),
    skills: keep(fact.skills),
    toolLists: keep(fact.toolLists),
    unloaded: keep(fact.unloaded),
    flaws: keep(fact.flaws),
    open: fact.open,
    titleOf: fact.titleOf,
  };
}

function seenThrough(file: InstructionFile, { agent, scope }: Lens): InstructionFile[] {
  if (!overlaps(file.directory, scope)) return [];
  if (agent === undefined) return [file];
  if (!file.agents.includes(agent)) return [];
  return [{ ...file, agents: [agent], importingAgents: file.importingAgents.filter((id) => id === agent) }];
}
