import { alwaysLoadedBy } from '../facts/guidance/always-loaded.js';
import type { Facts } from '../facts/types.js';
import type { AgentView } from '../model/outcomes.js';
import type { RuleResult } from './judge.js';
import { type Loadout, loadoutsOf } from './loadout.js';
import { signalsOf, submetricsOf } from './results.js';
import type { Rule } from './rule.js';

interface ViewRequest {
  agents: readonly string[];
  /** The agent that the results at hand are for. Undefined when they count every agent. */
  profile: string | undefined;
  /** Those for every agent. */
  facts: Facts;
  rules: ReadonlyMap<string, Rule>;
  runFor(agent: string, ruleId: string, rule: Rule): Promise<RuleResult>;
}

const citesAll = ({ meta }: Rule): boolean => meta.kind === 'submetric' && meta.submetric.citesAll === true;

/** A submetric runs again only where it may differ, and only once for all the agents that load the same. */
export async function agentViews(
  results: readonly RuleResult[],
  { agents, profile, facts, rules, runFor }: ViewRequest,
): Promise<Map<string, AgentView>> {
  const views = new Map<string, AgentView>();
  if (agents.length === 0) return views;

  async function rerate(agent: string, { sees }: Loadout): Promise<RuleResult[]> {
    const own: RuleResult[] = [];
    for (const result of results) {
      const ruleId = result.submetric?.ruleId ?? '';
      const rule = rules.get(ruleId);
      // What one agent's results leave out, another may see.
      const holds = !rule || (profile === undefined && citesAll(rule) && result.cited.every(sees));
      own.push(holds ? result : await runFor(agent, ruleId, rule));
    }
    return own;
  }

  const loadoutOf = loadoutsOf(facts);
  const byLoadout = new Map([[profile === undefined ? '' : loadoutOf(profile).key, results]]);
  for (const agent of agents) {
    const loadout = loadoutOf(agent);
    const own = byLoadout.get(loadout.key) ?? (await rerate(agent, loadout));
    byLoadout.set(loadout.key, own);
    views.set(agent, {
      submetrics: submetricsOf(own),
      signals: signalsOf(own),
      unloaded: loadout.unloaded,
      alwaysLoaded: alwaysLoadedBy(agent, facts),
    });
  }
  return views;
}
