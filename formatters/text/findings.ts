import { unique } from '../../core/collections.js';
import type { Finding, FormatContext, Report } from '../../core/model/report.js';
import { listOf } from '../../core/text.js';
import { placeOf } from './plain.js';
import { causesOf } from './steps.js';
import type { Style, Terminal } from './terminal.js';

const SEVERITY_STYLE: Record<Finding['severity'], Style> = { error: 'red', warn: 'yellow', info: 'cyan' };
const INDENT = ' '.repeat(8);
/** Every cause of an error or a warning is shown. Only where there is none, a few notes are. */
const FEW_NOTES = 3;
const SHOWN_OF_A_CAUSE: Record<Finding['severity'], number> = { error: Number.POSITIVE_INFINITY, warn: 3, info: 1 };

export function describeFinding(finding: Finding, { paint, wrap }: Terminal, inFull: boolean): string[] {
  const severity = paint(finding.severity.padEnd(5), SEVERITY_STYLE[finding.severity]);
  return [
    `  ${severity} ${paint(placeOf(finding.location))}  ${paint(finding.ruleId, 'dim')}`,
    ...wrap(finding.message, INDENT),
    ...(inFull ? wrap(`${finding.cost} ${finding.repair}`, INDENT, 'dim') : []),
  ];
}

export function findingLines(report: Report, { verbose, rules }: FormatContext, terminal: Terminal): string[] {
  const { findings, score, baseline } = report;
  if (verbose || score === null) {
    return causesOf(findings)
      .flat()
      .flatMap((finding) => describeFinding(finding, terminal, verbose || finding.severity === 'error'));
  }
  // A submetric's note says what the next steps say, so the brief form leaves it to them.
  const notable = findings.filter(
    ({ severity, ruleId }) => severity !== 'info' || rules.get(ruleId)?.kind === 'problem',
  );
  const serious = notable.filter(({ severity }) => severity !== 'info');
  const causes = serious.length > 0 ? causesOf(serious) : causesOf(notable).slice(0, FEW_NOTES);
  // Beside a baseline each warning fails the scan, as an error does.
  const mostOf = ({ severity }: Finding) => SHOWN_OF_A_CAUSE[baseline && severity === 'warn' ? 'error' : severity];
  const lines = causes.flatMap((cause) => describeCause(cause, mostOf(cause[0]), terminal));
  const hidden = findings.length - causes.flatMap((cause) => cause.slice(0, mostOf(cause[0]))).length;
  return hidden === 0 ? lines : [...lines, terminal.paint(`  ${hidden} not shown; --verbose lists them all`, 'dim')];
}

function describeCause([lead, ...others]: [Finding, ...Finding[]], most: number, terminal: Terminal): string[] {
  const rest = others.slice(most - 1);
  const files = listOf(unique(rest.map(({ location }) => location.path)), 2);
  return [
    ...describeFinding(lead, terminal, lead.severity === 'error'),
    ...others
      .slice(0, most - 1)
      .flatMap(({ location, message }) => terminal.wrap(`${placeOf(location)}: ${message}`, '      + ')),
    ...(rest.length > 0 ? terminal.wrap(`${rest.length} more like it, in ${files}`, '      + ', 'dim') : []),
  ];
}
