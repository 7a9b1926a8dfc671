import type { Finding, FormatContext, Formatter, Report, Submetric } from '../core/model/report.js';
import { agentLines } from './text/agents.js';
import { levelName, placeOf, signed } from './text/plain.js';
import {
  ASIDE_TITLE,
  asideLines,
  countFindings,
  diagnosticText,
  nearestBlockers,
  recordLines,
} from './text/summary.js';
import { createTerminal, type Style, type Terminal } from './text/terminal.js';

const SEVERITY_STYLE: Record<Finding['severity'], Style> = { error: 'red', warn: 'yellow', info: 'cyan' };
const BRIEF = { findings: 5, steps: 3, diagnostics: 3 };

export const stylish: Formatter = (report, context) => {
  const terminal = createTerminal(context);
  const capping = nearestBlockers(report);
  const bullets = (items: readonly string[]) => items.flatMap((item) => terminal.wrap(item, '  - '));
  const lines = [
    ...headline(report, terminal),
    ...capabilityBars(report, terminal),
    ...ceilingLines(report, terminal),
    ...agentLines(report, terminal, context.verbose),
    ...terminal.section(capping.title, bullets(capping.blockers.map(({ id, message }) => `${message} (${id})`))),
    '',
    terminal.paint(`Findings: ${countFindings(report.findings)}`, 'bold'),
    ...findingLines(report, context, terminal),
    ...terminal.section('Next steps', stepLines(report, context, terminal)),
    ...(context.verbose ? detailLines(report, terminal) : []),
    ...terminal.section('Records', bullets(recordLines(report))),
    ...terminal.section('Not seen', bullets(shorten(report.diagnostics.map(diagnosticText), context.verbose))),
    ...terminal.section(ASIDE_TITLE, bullets(asideLines(report))),
  ];
  const [first] = report.recommendations;
  const hint = first && `See the evidence behind a level: fluency-lint explain ${first.submetric} [path]`;
  if (hint) lines.push('', terminal.paint(hint, 'dim'));
  return `${lines.join('\n').trimStart()}\n`;
};

function headline({ score, ladder, scope }: Report, { paint, wrap }: Terminal): string[] {
  if (score === null || !ladder) return [];
  const parts = [...(scope ? [scope] : []), `L${ladder.level} ${ladder.label}`, `score ${score.toFixed(1)}`];
  return [paint(parts.join(' · '), 'bold'), ...wrap(ladder.posture), ''];
}

const shortLevel = ({ level, status }: Submetric): string => (status === 'waived' ? status : levelName(level));

function capabilityBars({ capabilities, submetrics }: Report, { paint, bar }: Terminal): string[] {
  return capabilities.map(({ id, title, score, confidence }) => {
    const levels = submetrics
      .filter(({ capability }) => capability === id)
      .map((submetric) => `${submetric.id} ${shortLevel(submetric)}`);
    const note = [...levels, ...(confidence === 'high' ? [] : [`${confidence} confidence`])].join('  ');
    return `  ${title.padEnd(22)}${bar(score)} ${score.toFixed(1).padStart(5)}  ${paint(note, 'dim')}`;
  });
}

/** Without this, a bar would be shorter than its levels give, for no reason that shows. */
function ceilingLines({ capabilities }: Report, { wrap }: Terminal): string[] {
  return capabilities.flatMap(({ title, ceiling }) =>
    ceiling ? wrap(`${title} is held at ${ceiling.most}. ${ceiling.reason}`, '  ', 'dim') : [],
  );
}

function findingLines({ findings, score }: Report, { verbose, rules }: FormatContext, terminal: Terminal): string[] {
  // A submetric's note says what the next steps say, so the brief form leaves it to them.
  const notable = findings.filter(
    ({ severity, ruleId }) => severity !== 'info' || rules.get(ruleId)?.kind === 'problem',
  );
  const brief = notable.filter(({ severity }, index) => severity === 'error' || index < BRIEF.findings);
  const shown = verbose || score === null ? findings : brief;
  const lines = shown.flatMap((finding) => describeFinding(finding, terminal, verbose || finding.severity === 'error'));
  const hidden = findings.length - shown.length;
  return hidden === 0 ? lines : [...lines, terminal.paint(`  ${hidden} not shown; --verbose lists them all`, 'dim')];
}

export function describeFinding(finding: Finding, { paint, wrap }: Terminal, inFull: boolean): string[] {
  const severity = paint(finding.severity.padEnd(5), SEVERITY_STYLE[finding.severity]);
  const indent = ' '.repeat(8);
  return [
    `  ${severity} ${paint(placeOf(finding.location))}  ${paint(finding.ruleId, 'dim')}`,
    ...wrap(finding.message, indent),
    ...(inFull ? wrap(`${finding.cost} ${finding.repair}`, indent, 'dim') : []),
  ];
}

function stepLines({ recommendations }: Report, { verbose }: FormatContext, { wrap }: Terminal): string[] {
  return recommendations.slice(0, verbose ? undefined : BRIEF.steps).flatMap((step, index) => {
    const gains = [
      `${signed(step.points)} points`,
      `${step.submetric} to L${step.level}`,
      ...step.lifts.map((id) => `lifts ${id}`),
    ];
    return wrap(`${step.message} (${gains.join(', ')})`, `  ${index + 1}. `);
  });
}

function detailLines({ plan, strengths, signals, followUps }: Report, { section, wrap }: Terminal): string[] {
  const bullet = (text: string) => wrap(text, '  - ');
  const planned = plan.flatMap(({ message, scoreAfter }, index) =>
    wrap(`${message} (then ${scoreAfter.toFixed(1)})`, `  ${index + 1}. `),
  );
  const followed = followUps.flatMap(({ status, message, known }) => [
    ...bullet(`${status}: ${message}`),
    ...Object.entries(status === 'schedule' ? known : {}).flatMap(([slot, text]) =>
      wrap(`${slot}: ${text}`, '      ', 'dim'),
    ),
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

function shorten(items: string[], verbose: boolean): string[] {
  if (verbose || items.length <= BRIEF.diagnostics + 1) return items;
  return [...items.slice(0, BRIEF.diagnostics), `${items.length - BRIEF.diagnostics} more; --verbose lists them all`];
}
