import { compareText, groupBy, uniqueBy } from '../../../core/collections.js';
import type { Settings } from '../../../core/config/settings.js';
import type { FrontierItem } from '../../../core/model/frontier.js';
import type { Issue, MxPolicy } from '../../../core/model/mx.js';
import type { Finding, Recommendation, Report } from '../../../core/model/report.js';
import { gapFindings } from '../../../core/suppression/gaps.js';
import { excerpt } from '../../../core/text.js';
import { digestOf } from '../digest.js';
import { idKey } from '../ids.js';

/** One rule's further findings go to the end, so that they do not crowd out everything else. */
const LEADING_PER_RULE = 3;
const TITLE_LENGTH = 200;

export const issueItemId = (id: string | number): string => `issue:${idKey(id)}`;

export function optionsDigest({ rules }: Pick<Settings, 'rules'>, ruleId: string): string | undefined {
  // It decides which levels are findings, and changes no result.
  const options = Object.entries(rules[ruleId] ?? {}).filter(([name]) => name !== 'minLevel');
  return options.length > 0 ? digestOf(options.sort(([a], [b]) => compareText(a, b))) : undefined;
}

/** The open issues that the configuration lists, then those with a rank of their own. */
export function rankIssues(issues: readonly Issue[], { priorities }: Pick<MxPolicy, 'priorities'>): FrontierItem[] {
  const byId = groupBy(issues, ({ id }) => idKey(id));
  const listed = priorities.flatMap((id) => byId.get(idKey(id))?.[0] ?? []);
  const ranked = issues.filter(({ rank }) => rank !== undefined).sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  return uniqueBy([...listed, ...ranked], ({ id }) => idKey(id))
    .filter(({ state }) => state === 'open')
    .map(({ id, title, path }) => ({ id: issueItemId(id), kind: 'issue', title: excerpt(title, TITLE_LENGTH), path }));
}

/** Errors, steps that lift a blocker, warnings, the other steps, and notes, in that order. */
export function rankReport(report: Report, settings: Settings): FrontierItem[] {
  const { registry, policy } = settings;
  const ofFinding = ({ fingerprint, ruleId, message, repair, location }: Finding): FrontierItem => ({
    id: fingerprint,
    kind: 'finding',
    title: message,
    action: repair,
    ...location,
    ruleId,
    options: optionsDigest(settings, ruleId),
  });
  const ofStep = ({ submetric, level, ruleId, reason, message, points }: Recommendation): FrontierItem => ({
    id: `${submetric}:L${level}`,
    kind: 'level',
    title: reason,
    action: message,
    ruleId,
    options: optionsDigest(settings, ruleId),
    submetric,
    level,
    points,
  });

  const steps = report.recommendations.filter(({ ruleId }) => policy.severities[ruleId]);
  // A submetric's gap is its step, and a guardrail is about one task.
  const gaps = gapFindings(report);
  const isOfGuardrail = ({ ruleId }: Finding) => registry.rules.get(ruleId)?.meta.kind === 'guardrail';
  const problems = report.findings.filter((finding) => !isOfGuardrail(finding) && !gaps.has(finding));
  const byRule = [...groupBy(problems, ({ ruleId }) => ruleId).values()];
  const leading = new Set(byRule.flatMap((findings) => findings.slice(0, LEADING_PER_RULE)));
  const leadingOf = (severity: Finding['severity']) =>
    problems.filter((finding) => finding.severity === severity && leading.has(finding)).map(ofFinding);
  return [
    ...leadingOf('error'),
    ...steps.filter(({ lifts }) => lifts.length > 0).map(ofStep),
    ...leadingOf('warn'),
    ...steps.filter(({ lifts }) => lifts.length === 0).map(ofStep),
    ...leadingOf('info'),
    ...problems.filter((finding) => !leading.has(finding)).map(ofFinding),
  ];
}
