import type { Registry } from '../engine/registry.js';
import type { Policy } from '../model/policy.js';
import type { AgentProfile, ProfileSetting } from '../model/profile.js';
import { CAPABILITIES } from '../model/taxonomy.js';
import { submetricIdsByName } from './policy.js';
import type { Layer } from './types.js';
import { configError, requireKnown } from './validation.js';

/** The profiles of the last layer that lists any. `chosen` picks one of them, or any other agent that is known. */
export function resolveProfiles(
  layers: readonly Layer[],
  registry: Registry,
  chosen?: string,
): Pick<Policy, 'profiles' | 'profile'> {
  const { config, origin = '' } = layers.findLast((layer) => layer.config.agents) ?? {};
  const profiles = (config?.agents ?? []).map((setting) => toProfile(setting, registry, origin));
  const ids = profiles.map(({ id }) => id);
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
  if (repeated) throw configError(origin, 'agents', `"${repeated}" is listed twice.`);
  if (chosen === undefined) return { profiles };

  if (!ids.includes(chosen)) requireScorable(chosen, registry, '--agent', '');
  const known = new Set([...ids, ...scorableAgents(registry).map(({ id }) => id)]);
  requireKnown('--agent', '', 'agent', chosen, [...known]);
  const profile = profiles.find(({ id }) => id === chosen) ?? toProfile(chosen, registry, '--agent');
  return { profiles: [profile], profile };
}

const scorableAgents = ({ agents }: Registry) => agents.filter(({ loadingUnknown }) => !loadingUnknown);

function requireScorable(id: string, { agents }: Registry, origin: string, key: string): void {
  const named = agents.filter((agent) => agent.id === id);
  if (named[0] && named.every(({ loadingUnknown }) => loadingUnknown))
    throw configError(origin, key, `${named[0].title} cannot be scored, since which files it loads is unknown.`);
}

function toProfile(setting: ProfileSetting, registry: Registry, origin: string): AgentProfile {
  const { id, title, loads = id, weights = {} } = typeof setting === 'string' ? { id: setting } : setting;
  const titles = new Map(
    scorableAgents(registry)
      .toReversed()
      .map((agent) => [agent.id, agent.title]),
  );
  requireScorable(loads, registry, origin, 'agents');
  requireKnown(origin, 'agents', 'agent', loads, [...titles.keys()]);

  const submetricIds = submetricIdsByName(registry);
  const weighable = [...submetricIds.keys(), ...Object.keys(CAPABILITIES)];
  const entries = Object.entries(weights).map(([name, weight]) => {
    requireKnown(origin, `agents.${id}.weights`, 'submetric or capability', name, weighable);
    return [submetricIds.get(name) ?? name, weight];
  });
  return { id, title: title ?? titles.get(id) ?? id, loads, weights: Object.fromEntries(entries) };
}
