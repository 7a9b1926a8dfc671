import { omittedFrom } from '../core/model/evidence.js';
import type { Capability, Finding, Formatter, Report, Submetric } from '../core/model/report.js';
import { agentSection } from './text/agents.js';
import { describeFollowUp } from './text/follow-ups.js';
import { code, prose, section, table } from './text/markdown.js';
import { placeOf } from './text/plain.js';
import { causesOf, nextLevel, nextSteps } from './text/steps.js';
import { ASIDE_TITLE, asideLines, countFindings, levelText, recordLines } from './text/summary.js';

/** Keeps a job summary well under its limit of 1 MiB. */
const MOST_ROWS = 200;
const MOST_STEPS = 5;

export const markdown: Formatter = (report, context) => {
  const steps = report.score === null ? [] : nextSteps(report, context, MOST_STEPS);
  const above = nextLevel(report, steps);
  const unseen = report.diagnostics.map((diagnostic) => `- ${code(placeOf(diagnostic))} ${prose(diagnostic.message)}`);
  const moreUnseen = unseen.length > MOST_ROWS ? [`- The JSON report has ${unseen.length - MOST_ROWS} more.`] : [];
  const lines = [
    ...headline(report),
    ...section(`Findings: ${countFindings(report.findings)}`, findingLines(causesOf(report.findings).flat())),
    ...section(
      'Next steps',
      steps.map(({ text, gain }, index) => `${index + 1}. ${prose(text)} **${prose(gain)}**`),
    ),
    ...(above.title ? ['', `**${prose(above.title)}.**`] : []),
    ...(above.needs.length > 0 ? ['', ...bullets(above.needs)] : []),
    ...section('Capabilities', table(['Capability', 'Score', 'Confidence'], report.capabilities.map(capabilityRow))),
    ...agentSection(report),
    ...section(
      'Plan, in order',
      report.plan.map((step, index) => `${index + 1}. ${prose(step.message)} (then ${step.scoreAfter.toFixed(1)})`),
    ),
    ...section('Levels', table(['Submetric', 'Level', 'Evidence'], report.submetrics.map(submetricRow))),
    ...section('Strengths', bullets(report.strengths.map(({ message }) => message))),
    ...section('Signals', bullets(report.signals.map(({ message }) => message))),
    ...section('Follow-ups', report.followUps.flatMap(followUpLines)),
    ...section('Records', bullets(recordLines(report))),
    ...section('Not seen', [...unseen.slice(0, MOST_ROWS), ...moreUnseen]),
    ...section(ASIDE_TITLE, bullets(asideLines(report))),
  ];
  return `${lines.join('\n')}\n`;
};

const bullets = (items: readonly string[]): string[] => items.map((item) => `- ${prose(item)}`);

function headline({ score, ladder, scope }: Report): string[] {
  const title = scope ? `## fluency-lint for ${code(scope)}` : '## fluency-lint';
  if (score === null || !ladder) return [title];
  return [
    `${title}: L${ladder.level} ${prose(ladder.label)}, score ${score.toFixed(1)}`,
    '',
    prose(`${ladder.verdict ?? ''} Posture: ${ladder.posture}.`.trim()),
  ];
}

const capabilityRow = ({ title, score, confidence, ceiling }: Capability): string[] => [
  title,
  ceiling ? `${score.toFixed(1)} (ceiling: ${prose(ceiling.reason, true)})` : score.toFixed(1),
  confidence,
];

function findingLines(findings: readonly Finding[]): string[] {
  if (findings.length === 0) return ['None.'];
  const rows = findings
    .slice(0, MOST_ROWS)
    .map(({ severity, location, message, repair, ruleId }) => [
      severity,
      code(placeOf(location), true),
      prose(`${message} ${repair}`, true),
      code(ruleId, true),
    ]);
  const rest = findings.length > MOST_ROWS ? ['', `The JSON report has the other ${findings.length - MOST_ROWS}.`] : [];
  return [...table(['Severity', 'Place', 'Finding', 'Rule'], rows), ...rest];
}

function submetricRow(submetric: Submetric): string[] {
  const [first] = submetric.evidence;
  const why = first?.summary ?? submetric.reason ?? submetric.next?.message ?? '';
  const place = first?.path ? ` ${code(placeOf(first), true)} (${first.grade})` : '';
  const others = omittedFrom(submetric.evidence, 1);
  const evidence = `${prose(why, true)}${place}${others > 0 ? `, and ${others} more` : ''}`;
  return [prose(`${submetric.id} ${submetric.title}`, true), levelText(submetric), evidence];
}

function followUpLines(followUp: Report['followUps'][number]): string[] {
  const { status, message, details } = describeFollowUp(followUp);
  return [`- **${status}**: ${prose(message)}`, ...details.map((detail) => `  - ${prose(detail)}`)];
}
