import type { Outcomes, SubmetricOutcome } from '../model/outcomes.js';
import type { Policy } from '../model/policy.js';
import type { AgentProfile, AgentScore } from '../model/profile.js';
import { listOf } from '../text.js';
import { tally } from './tally.js';

/** The policy with a profile's weights on top. */
export function policyFor(policy: Policy, profile: AgentProfile | undefined): Policy {
  return profile ? { ...policy, weights: { ...policy.weights, ...profile.weights } } : policy;
}

/** The outcomes as one agent sees them. Undefined when the scan was not asked for that agent. */
export function outcomesFor(outcomes: Outcomes, { loads }: AgentProfile): Outcomes | undefined {
  const view = outcomes.agents?.get(loads);
  return view && { ...outcomes, submetrics: view.submetrics, signals: view.signals };
}

export function scoreAgents(outcomes: Outcomes, policy: Policy): AgentScore[] {
  return policy.profiles.flatMap((profile) => {
    const own = outcomesFor(outcomes, profile);
    if (!own) return [];
    const { score, ladder } = tally(own, policyFor(policy, profile));
    const weighted = Object.keys(profile.weights).length > 0 ? ' Its profile has weights of its own.' : '';
    const why = explainGap(profile, outcomes, own) + weighted;
    const { alwaysLoaded } = outcomes.agents?.get(profile.loads) ?? {};
    const { id, title } = profile;
    return { id, title, score, level: ladder.level, why, ...(alwaysLoaded && { alwaysLoaded }) };
  });
}

function explainGap({ title, loads }: AgentProfile, whole: Outcomes, own: Outcomes): string {
  const unloaded = whole.agents?.get(loads)?.unloaded ?? [];
  const gaps = whole.submetrics.flatMap((usual) => {
    const level = own.submetrics.find(({ id }) => id === usual.id)?.level ?? null;
    return level === usual.level ? [] : { usual, level };
  });
  const passesOver = (paths: readonly string[]) =>
    `${title} does not load ${listOf(paths.map((path) => `\`${path}\``))}`;
  if (gaps.length === 0) {
    return unloaded.length > 0
      ? `${passesOver(unloaded)}, which changes no level.`
      : `${title} misses nothing that another agent loads.`;
  }

  const cited = new Set(gaps.flatMap(({ usual }) => citedPaths(usual)));
  const decisive = unloaded.filter((path) => cited.has(path));
  const paths = decisive.length > 0 ? decisive : unloaded;
  const cause = paths.length > 0 ? passesOver(paths) : `${title} follows only part of what is set up for agents`;
  const name = (level: number | null) => (level === null ? 'not rated' : `L${level}`);
  const effects = gaps.map(
    ({ usual, level }) => `${usual.id} ${usual.title} is ${name(level)} instead of ${name(usual.level)}`,
  );
  return `${cause}, so ${listOf(effects)}.`;
}

const citedPaths = ({ evidence }: SubmetricOutcome): string[] =>
  evidence.flatMap(({ path = '', chain }) => [path, ...chain.map((link) => link.path)]);
