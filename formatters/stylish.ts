import type { Capability, Formatter, Report, Submetric } from '../core/model/report.js';
import { agentLines } from './text/agents.js';
import { findingLines } from './text/findings.js';
import { describeFollowUp } from './text/follow-ups.js';
import { levelName } from './text/plain.js';
import { nextLevel, nextSteps } from './text/steps.js';
import { ASIDE_TITLE, asideLines, countFindings, recordLines } from './text/summary.js';
import { createTerminal, type Terminal } from './text/terminal.js';
import { unseenLines } from './text/unseen.js';

const BRIEF_STEPS = 3;

export const stylish: Formatter = (report, context) => {
  const terminal = createTerminal(context);
  const { section, wrap, paint } = terminal;
  const bullets = (items: readonly string[]) => items.flatMap((item) => wrap(item, '  - '));
  const steps = report.score === null ? [] : nextSteps(report, context, context.verbose ? undefined : BRIEF_STEPS);
  const above = nextLevel(report, steps);
  const lines = [
    ...headline(report, terminal),
    paint(`Findings: ${countFindings(report.findings)}`, 'bold'),
    ...findingLines(report, context, terminal),
    ...section(
      'Next steps',
      steps.flatMap(({ text, gain }, index) => wrap(`${text} (${gain})`, `  ${index + 1}. `)),
    ),
    ...(above.title ? ['', paint(above.title, 'bold'), ...bullets(above.needs)] : []),
    ...section('Levels', [
      ...report.capabilities.flatMap((capability) => capabilityLines(capability, report, terminal, context.columns)),
      ...ceilingLines(report, terminal),
    ]),
    ...agentLines(report, terminal, context.verbose),
    ...(context.verbose ? detailLines(report, terminal) : []),
    ...section('Records', bullets(recordLines(report))),
    ...section('Not seen', bullets(unseenLines(report, context.verbose))),
    ...section(ASIDE_TITLE, bullets(asideLines(report))),
  ];
  const [first] = report.recommendations;
  const hint = first && `See the evidence behind a level: fluency-lint explain ${first.submetric} [path]`;
  if (hint) lines.push('', paint(hint, 'dim'));
  return `${lines.join('\n')}\n`;
};

function headline({ score, ladder, scope }: Report, { paint, wrap }: Terminal): string[] {
  if (score === null || !ladder) return [];
  const parts = [...(scope ? [scope] : []), `L${ladder.level} ${ladder.label}`, `score ${score.toFixed(1)}`];
  return [paint(parts.join(' · '), 'bold'), ...wrap(ladder.verdict ?? ladder.posture), ''];
}

function shortLevel({ level, status }: Submetric): string {
  if (status === 'waived') return status;
  return status === 'partial' ? `${levelName(level)} or more` : levelName(level);
}

/** The bar, and below it the submetrics by name, each kept whole on its line. */
function capabilityLines(
  capability: Capability,
  { submetrics }: Report,
  terminal: Terminal,
  columns: number,
): string[] {
  const { id, title, score, confidence } = capability;
  const { paint, bar } = terminal;
  const rows: string[] = [];
  for (const submetric of submetrics.filter((member) => member.capability === id)) {
    const name = `${submetric.id} ${submetric.title} ${shortLevel(submetric)}`;
    const last = rows.at(-1);
    if (last !== undefined && `${last} · ${name}`.length <= columns) rows[rows.length - 1] = `${last} · ${name}`;
    else rows.push(`    ${name}`);
  }
  const note = confidence === 'high' ? '' : `  ${paint(`${confidence} confidence`, 'dim')}`;
  const head = `  ${title.padEnd(22)}${bar(score)} ${score.toFixed(1).padStart(5)}${note}`;
  return [head, ...rows.map((row) => paint(row, 'dim'))];
}

/** Without this, a bar would be shorter than its levels give, for no reason that shows. */
function ceilingLines({ capabilities }: Report, { wrap }: Terminal): string[] {
  return capabilities.flatMap(({ title, ceiling }) =>
    ceiling ? wrap(`${title} is held at ${ceiling.most}. ${ceiling.reason}`, '  ', 'dim') : [],
  );
}

function detailLines({ plan, strengths, signals, followUps }: Report, { section, wrap }: Terminal): string[] {
  const bullet = (text: string) => wrap(text, '  - ');
  const planned = plan.flatMap(({ message, scoreAfter }, index) =>
    wrap(`${message} (then ${scoreAfter.toFixed(1)})`, `  ${index + 1}. `),
  );
  const followed = followUps
    .map(describeFollowUp)
    .flatMap(({ status, message, details }) => [
      ...bullet(`${status}: ${message}`),
      ...details.flatMap((detail) => wrap(detail, '      ', 'dim')),
    ]);
  return [
    ...section('Plan, in order', planned),
    ...section(
      'Strengths',
      strengths.flatMap(({ message }) => bullet(message)),
    ),
    ...section(
      'Signals',
      signals.flatMap(({ message }) => bullet(message)),
    ),
    ...section('Follow-ups', followed),
  ];
}
