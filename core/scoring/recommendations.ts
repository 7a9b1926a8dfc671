import type { Evidence } from '../model/evidence.js';
import type { Outcomes } from '../model/outcomes.js';
import type { Policy, Step } from '../model/policy.js';
import type { ActiveBlocker, Recommendation, Report } from '../model/report.js';
import { roundToTenth } from '../numbers.js';
import { listOf } from '../text.js';
import { standingOf } from './standing.js';
import { type Tally, tally } from './tally.js';

const LEAST_LEVEL_WORTH_TAKING = 3;
const PLAN_LENGTH = 5;
const SUPPOSED: Evidence = { grade: 'inspected', source: 'file', summary: 'Supposed.', chain: [] };

/** The outcomes as they would be after taking a step. */
function afterStep(outcomes: Outcomes, [id, level]: Step, policy: Policy): Outcomes {
  const signals = new Map(outcomes.signals);
  for (const [[impliedId, impliedLevel], ...names] of policy.implied) {
    if (impliedId !== id || impliedLevel > level) continue;
    for (const name of names) signals.set(name, [SUPPOSED]);
  }
  const submetrics = outcomes.submetrics.map((submetric) =>
    submetric.id === id ? { ...submetric, level } : submetric,
  );
  return { ...outcomes, submetrics, signals };
}

/** Ranked by urgency, then binding blockers lifted, then points. Ties keep the order of the submetrics. */
export function recommend(outcomes: Outcomes, policy: Policy, before: Tally): Recommendation[] {
  const binding = before.blockers.filter((blocker) => blocker.binding).map(({ id }) => id);
  const recommendations = outcomes.submetrics.flatMap(({ id, ruleId, title, family, next }) => {
    if (!next || next.level < LEAST_LEVEL_WORTH_TAKING || policy.waivers[id] !== undefined) return [];
    if (policy.unadvised.some(([otherId, level]) => otherId === id && level === next.level)) return [];

    const after = tally(afterStep(outcomes, [id, next.level], policy), policy);
    const lifts = binding.filter((blocker) => !after.blockers.some((other) => other.id === blocker));
    const effects = [
      `${title} (${id}) reaches L${next.level}`,
      ...(lifts.length > 0 ? [`it lifts ${listOf(lifts)}`] : []),
      ...(after.ladder.level > before.ladder.level ? [`the ladder rises to L${after.ladder.level}`] : []),
    ];
    return {
      ruleId,
      family,
      message: next.repair,
      reason: next.message,
      outcome: `${effects.join('; ')}.`,
      points: roundToTenth(after.score - before.score),
      submetric: id,
      level: next.level,
      lifts,
    };
  });
  const standing = standingOf(outcomes, policy);
  function urgencyOf({ submetric, level, lifts }: Recommendation): number {
    const urgency = policy.urgency([submetric, level], standing);
    // What can wait no longer can when it holds the ladder down.
    return lifts.length > 0 ? Math.max(0, urgency) : urgency;
  }
  return recommendations.sort(
    (a, b) => urgencyOf(b) - urgencyOf(a) || b.lifts.length - a.lifts.length || b.points - a.points,
  );
}

/** Gives each blocker that stands before the next level the fewest, and best ranked, of the steps that lift it. */
export function withLifters(outcomes: Outcomes, policy: Policy, now: Tally, ranked: readonly Recommendation[]) {
  function isLifted(id: string, steps: readonly Recommendation[]): boolean {
    const after = steps.reduce((soFar, step) => afterStep(soFar, [step.submetric, step.level], policy), outcomes);
    return !policy.blockers.find((blocker) => blocker.id === id)?.check(standingOf(after, policy));
  }
  return now.blockers.map((blocker): ActiveBlocker => {
    if (blocker.cap !== now.ladder.level || !isLifted(blocker.id, ranked)) return blocker;
    let needed = ranked;
    for (const step of ranked.toReversed()) {
      const others = needed.filter((other) => other !== step);
      if (isLifted(blocker.id, others)) needed = others;
    }
    return { ...blocker, liftedBy: needed.map(({ submetric }) => submetric) };
  });
}

/** The best steps, put in the order of the submetrics: a gate needs a check, and a check needs an environment. */
export function planOf(outcomes: Outcomes, policy: Policy, ranked: readonly Recommendation[]): Report['plan'] {
  const best = ranked.slice(0, PLAN_LENGTH);
  const ordered = outcomes.submetrics.flatMap(({ id }) => best.filter(({ submetric }) => submetric === id));
  let supposed = outcomes;
  return ordered.map(({ submetric, level, message }) => {
    supposed = afterStep(supposed, [submetric, level], policy);
    return { submetric, message, scoreAfter: tally(supposed, policy).score };
  });
}
