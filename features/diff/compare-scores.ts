import type { AgentChange, CapabilityChange, Diff, SubmetricChange } from '../../core/model/diff.js';
import type { Evidence } from '../../core/model/evidence.js';
import type { Outcomes } from '../../core/model/outcomes.js';
import type { Policy } from '../../core/model/policy.js';
import type { Capability } from '../../core/model/report.js';
import { roundToTenth } from '../../core/numbers.js';
import { outcomesFor, policyFor } from '../../core/scoring/agents.js';
import { type Tally, tally } from '../../core/scoring/tally.js';
import { causeOf } from './causes.js';
import type { Side } from './sides.js';

/** The addition turns -0 into 0. */
const difference = (from: number, to: number): number => roundToTenth(to - from) + 0;

type ScoreComparison = Pick<Diff, 'delta' | 'because' | 'agents' | 'capabilities' | 'changes' | 'blockers'>;

const UNSCORED: ScoreComparison = {
  delta: null,
  agents: [],
  capabilities: [],
  changes: [],
  blockers: { added: [], lifted: [] },
};

export function compareScores(base: Side, head: Side, policy: Policy): ScoreComparison {
  if (!policy.scoring) return UNSCORED;
  const { before, after, ...comparison } = compare(base, head, policyFor(policy, policy.profile));
  const onlyIn = (one: Tally, other: Tally) =>
    one.blockers.filter((blocker) => !other.blockers.some(({ id, cap }) => id === blocker.id && cap === blocker.cap));
  return {
    ...comparison,
    agents: compareAgents(base, head, policy),
    blockers: { added: onlyIn(after, before), lifted: onlyIn(before, after) },
  };
}

function compareAgents(base: Side, head: Side, policy: Policy): AgentChange[] {
  return policy.profiles.flatMap((profile) => {
    const [earlier, later] = [outcomesFor(base.outcomes, profile), outcomesFor(head.outcomes, profile)];
    if (!earlier || !later) return [];
    const { before, after, delta, changes, because } = compare(
      { ...base, outcomes: earlier },
      { ...head, outcomes: later },
      policyFor(policy, profile),
    );
    const { id, title } = profile;
    const ladder = { from: before.ladder.level, to: after.ladder.level };
    // An agent can lose a file that is still there, as when another one takes its place.
    const [passedOver] = (later.agents?.get(profile.loads)?.unloaded ?? []).filter(
      (path) =>
        !earlier.agents?.get(profile.loads)?.unloaded.includes(path) &&
        changes.some(({ lost }) => lost.some((evidence) => evidence.path === path)),
    );
    const cause = delta < 0 && passedOver ? `${title} no longer loads \`${passedOver}\`.` : because;
    return { id, title, from: before.score, to: after.score, delta, ladder, ...(cause && { because: cause }), changes };
  });
}

function compare(base: Side, head: Side, policy: Policy) {
  const [before, after] = [tally(base.outcomes, policy), tally(head.outcomes, policy)];
  const delta = difference(before.score, after.score);
  const changes = submetricChanges(base, head, policy, before.score);
  const capabilities = after.capabilities.map((capability, index) =>
    capabilityChange(before.capabilities[index] ?? capability, capability),
  );
  const main = changes.find(({ points }) => points * delta > 0) ?? capabilities.find(({ because }) => because);
  const because = delta === 0 ? undefined : (main ?? changes[0])?.because;
  return { before, after, delta, ...(because && { because }), capabilities, changes };
}

function capabilityChange(before: Capability, { id, title, score, ceiling }: Capability): CapabilityChange {
  const change = { id, title, from: before.score, to: score, delta: difference(before.score, score) };
  if (ceiling?.reason === before.ceiling?.reason) return change;
  const because = ceiling
    ? `${title} is now held at ${ceiling.most}. ${ceiling.reason}`
    : `${title} is no longer held at ${before.ceiling?.most}.`;
  return { ...change, because };
}

function submetricChanges(base: Side, head: Side, policy: Policy, baseScore: number): SubmetricChange[] {
  const changes = head.outcomes.submetrics.flatMap((after) => {
    const before = base.outcomes.submetrics.find(({ id }) => id === after.id);
    if (!before || before.level === after.level) return [];
    const alone: Outcomes = {
      ...base.outcomes,
      submetrics: base.outcomes.submetrics.map((submetric) => (submetric === before ? after : submetric)),
    };
    const [gained, lost] = [without(after.evidence, before.evidence), without(before.evidence, after.evidence)];
    const because = causeOf(
      { facts: base.facts, submetric: before, own: lost },
      { facts: head.facts, submetric: after, own: gained },
    );
    const { id, ruleId, title } = after;
    const points = difference(baseScore, tally(alone, policy).score);
    return { id, ruleId, title, from: before.level, to: after.level, points, because, gained, lost };
  });
  return changes.sort((a, b) => Math.abs(b.points) - Math.abs(a.points));
}

/** Evidence that only moved to another line is the same evidence. */
function without(evidence: readonly Evidence[], others: readonly Evidence[]): Evidence[] {
  const keyOf = ({ path, summary, chain }: Evidence) => JSON.stringify([path, summary, chain.map(({ text }) => text)]);
  const known = new Set(others.map(keyOf));
  return evidence.filter((item) => !known.has(keyOf(item)));
}
