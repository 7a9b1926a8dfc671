import { METRIC_NAMES, type MetricName, type MxReport, type Reading, readingOf } from '../../core/model/mx-report.js';
import type { FormatContext } from '../../core/model/report.js';
import { createTerminal, type Terminal } from '../text/terminal.js';
import { frictionSection } from './friction.js';
import { skippedSection } from './skipped.js';

const METRICS: Record<MetricName, { title: string; column: string; ruleId: string }> = {
  frictionTicketsRatio: { title: 'Friction tickets per session', column: 'Friction', ruleId: 'mx/friction-tickets' },
  goldenPathHitRate: { title: 'Golden path hit rate', column: 'Golden path', ruleId: 'mx/golden-path' },
  crossSessionContinuityRate: { title: 'Cross-session continuity', column: 'Continuity', ruleId: 'mx/continuity' },
  crossModelConvergenceRate: { title: 'Cross-model convergence', column: 'Convergence', ruleId: 'mx/convergence' },
};

const TITLE_WIDTH = 30;
const SHOWN_SNAPSHOTS = 10;

const figureOf = ({ rate, sampleSize }: Reading): string =>
  rate === null ? 'no data' : `${rate.toFixed(2)} (n=${sampleSize})`;

function metricLines(name: MetricName, report: MxReport, { paint, wrap }: Terminal): string[] {
  const { title, ruleId } = METRICS[name];
  const { missing } = report[name];
  const said = report.findings.filter((finding) => finding.ruleId === ruleId && finding.messageId !== 'noData');
  return [
    '',
    paint(title.padEnd(TITLE_WIDTH), 'bold') + paint(figureOf(readingOf(report[name]))),
    ...(missing ? wrap(missing, '  Needs: ', 'dim') : []),
    ...said.flatMap(({ message }) => wrap(message, '  ')),
  ];
}

function trendLines({ trend }: MxReport, verbose: boolean, { paint }: Terminal): string[] {
  if (trend.length === 0) return [];
  const shown = verbose ? trend : trend.slice(-SHOWN_SNAPSHOTS);
  const head = ['Saved (UTC)', 'Window', ...METRIC_NAMES.map((name) => METRICS[name].column)];
  const rows = shown.map((point) => [
    new Date(point.time).toISOString().slice(0, 16).replace('T', ' '),
    point.window,
    ...METRIC_NAMES.map((name) => figureOf(point[name])),
  ]);
  const widths = head.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const lineOf = (cells: readonly string[]) =>
    `  ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')}`.trimEnd();
  const hidden = trend.length - shown.length;
  return [
    paint(lineOf(head), 'dim'),
    ...rows.map((row) => paint(lineOf(row))),
    ...(hidden > 0 ? [paint(`  --verbose shows ${hidden} more.`, 'dim')] : []),
  ];
}

export function metricsStylish(report: MxReport, context: FormatContext): string {
  const terminal = createTerminal(context);
  const lines = [
    terminal.paint(`Model Experience over the last ${report.frictionTicketsRatio.window}`, 'bold'),
    ...METRIC_NAMES.flatMap((name) => metricLines(name, report, terminal)),
    ...frictionSection(report.friction, context.verbose, terminal),
    ...terminal.section('Trend', trendLines(report, context.verbose, terminal)),
    ...skippedSection(report.diagnostics, terminal),
    ...(report.saved ? ['', terminal.paint(`Saved in ${report.saved}.`, 'dim')] : []),
  ];
  return `${lines.join('\n')}\n`;
}
