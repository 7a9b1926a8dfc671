import type { Evidence } from '../model/evidence.js';
import type { Outcomes } from '../model/outcomes.js';
import type { Policy, Step } from '../model/policy.js';
import type { Recommendation, Report } from '../model/report.js';
import { roundToTenth } from '../numbers.js';
import { listOf } from '../text.js';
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

/** Ranked by binding blockers lifted, then points. Ties keep the order of the submetrics. */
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
  return recommendations.sort((a, b) => b.lifts.length - a.lifts.length || b.points - a.points);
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
