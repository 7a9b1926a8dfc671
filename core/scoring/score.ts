import { compareText } from '../collections.js';
import type { Outcomes, SubmetricOutcome } from '../model/outcomes.js';
import type { Policy } from '../model/policy.js';
import type { Finding, Report, Submetric } from '../model/report.js';
import type { Severity } from '../model/taxonomy.js';
import { maskFields } from '../secrets/mask.js';
import { VERSION } from '../version.js';
import { policyFor, scoreAgents } from './agents.js';
import { gateFollowUp } from './follow-ups.js';
import { planOf, recommend, withLifters } from './recommendations.js';
import { standingOf } from './standing.js';
import { tally } from './tally.js';

const SEVERITY_ORDER: readonly Severity[] = ['error', 'warn', 'info'];
const STRONG_LEVEL = 4;
const MOST_STRENGTHS = 5;

/** Applies a policy to what the rules found. It is pure, so rescoring costs nothing. */
export function score(outcomes: Outcomes, given: Policy): Report {
  const policy = policyFor(given, given.profile);
  const findings = withSeverities(outcomes, policy);
  const unscored: Report = {
    schemaVersion: 1,
    toolVersion: VERSION,
    scope: outcomes.scope,
    score: null,
    ladder: null,
    ...(policy.profile && { agent: policy.profile.id }),
    agents: [],
    blockers: [],
    capabilities: [],
    submetrics: [],
    guardrails: outcomes.guardrails,
    strengths: [],
    findings,
    suppressed: outcomes.suppressed.filter(({ ruleId }) => policy.severities[ruleId]),
    signals: [],
    recommendations: [],
    plan: [],
    followUps: [],
    overrides: policy.overrides,
    diagnostics: outcomes.diagnostics,
  };
  if (!policy.scoring) return unscored;

  const numbers = tally(outcomes, policy);
  const standing = standingOf(outcomes, policy);
  const recommendations = recommend(outcomes, policy, numbers);
  return {
    ...unscored,
    ...numbers,
    blockers: withLifters(outcomes, policy, numbers, recommendations),
    agents: scoreAgents(outcomes, policy),
    submetrics: outcomes.submetrics.map((submetric) => withWaiver(submetric, policy)),
    strengths: strengthsOf(outcomes.submetrics),
    signals: policy.signals.flatMap(({ id, check }) => {
      const verdict = check(standing);
      return verdict ? { id, message: verdict.message } : [];
    }),
    recommendations,
    plan: numbers.score < policy.planBelow ? planOf(outcomes, policy, recommendations) : [],
    followUps: policy.followUps(standing, findings).map(gateFollowUp),
  };
}

function withSeverities({ findings }: Outcomes, { severities }: Policy): Finding[] {
  return findings
    .flatMap(({ ruleId, messageId, ...rest }) => {
      const severity = rest.suspected && severities[ruleId] ? 'info' : severities[ruleId];
      // Fixes are applied from the outcomes, which need their text as it is.
      const fix = rest.fix && { fix: maskFields(rest.fix, ['from', 'to', 'text']) };
      return severity ? { ruleId, messageId, severity, ...rest, ...fix } : [];
    })
    .sort(
      (a, b) =>
        SEVERITY_ORDER.indexOf(a.severity) - SEVERITY_ORDER.indexOf(b.severity) ||
        compareText(a.location.path, b.location.path) ||
        a.location.line - b.location.line ||
        compareText(a.ruleId, b.ruleId),
    );
}

function withWaiver(submetric: SubmetricOutcome, { waivers }: Policy): Submetric {
  const reason = waivers[submetric.id];
  return reason === undefined ? submetric : { ...submetric, status: 'waived', reason };
}

function strengthsOf(submetrics: readonly SubmetricOutcome[]): Report['strengths'] {
  return submetrics
    .filter(({ level }) => (level ?? 0) >= STRONG_LEVEL)
    .sort((a, b) => (b.level ?? 0) - (a.level ?? 0))
    .slice(0, MOST_STRENGTHS)
    .map(({ id, title, level, evidence }) => ({
      submetric: id,
      message: `${title} is L${level}. ${evidence[0]?.summary ?? ''}`,
    }));
}
