import type { Band, Briefing, ExperienceArea, ExperienceReport, ImpactedFile } from '../../core/model/experience.js';
import type { FormatContext } from '../../core/model/report.js';
import { countOf, listOf } from '../../core/text.js';
import { placeOf, signed } from '../text/plain.js';
import { createTerminal, type Style, type Terminal } from '../text/terminal.js';
import { BRIEFING_TITLES, checkNote, guardLines, NO_CHECK } from './briefing.js';
import {
  asides,
  fanOutText,
  filesTitle,
  missingGuardrails,
  noticesOf,
  subjectOf,
  subScoreRows,
  TIES,
} from './summary.js';

const BAND_STYLES: Record<Band, Style> = { poor: 'red', fair: 'yellow', good: 'green', excellent: 'green' };
const MOST_ROWS = 5;

function fileLine(file: ImpactedFile, isRanked: boolean, { paint }: Terminal): string {
  const figures = [`${file.tokens} tokens`, `fan-out ${fanOutText(file)}`, ...file.riskFlags].join(', ');
  const reason = file.because ? `; ${file.because}` : '';
  const lead = isRanked ? `${file.touched ? '●' : '○'} ${String(Math.floor(file.score)).padStart(3)}  ` : '';
  return `  ${paint(lead + file.path, file.touched ? undefined : 'dim')}  ${paint(figures + reason, 'dim')}`;
}

function areaLine({ ax, band, path, sourceFiles, drivers }: ExperienceArea, { paint }: Terminal): string {
  const missing = missingGuardrails(drivers);
  const figures = [
    countOf(sourceFiles, 'file'),
    `${drivers.tokensToChange} tokens a task`,
    `fan-out ${drivers.meanFanOut}`,
    ...(missing.length > 0 ? [`lacks ${listOf(missing, missing.length)}`] : []),
  ];
  return `  ${paint(String(ax).padStart(3), BAND_STYLES[band])}  ${paint(path)}  ${paint(figures.join(', '), 'dim')}`;
}

function briefingLines(briefing: Briefing, { paint, wrap, section }: Terminal): string[] {
  const guidance = briefing.guidance.flatMap(({ location, text }) => [
    `  ${paint(placeOf(location), 'dim')}`,
    ...wrap(text, '    '),
  ]);
  // A command stays on one line, so that it can be copied.
  const checks = briefing.checks.map((check) => `  ${paint(check.command)}  ${paint(`# ${checkNote(check)}`, 'dim')}`);
  const guards = guardLines(briefing).flatMap((line) => wrap(line, '  '));
  return [
    ...section(BRIEFING_TITLES.guidance, guidance),
    ...section(BRIEFING_TITLES.checks, checks.length > 0 ? checks : wrap(NO_CHECK, '  ')),
    ...section(BRIEFING_TITLES.guards, guards),
  ];
}

export function experienceStylish(report: ExperienceReport, context: FormatContext): string {
  const terminal = createTerminal(context);
  const { paint, wrap, section, bar } = terminal;
  const { ax, band, subScores } = report;
  const some = <T>(items: readonly T[]) => (context.verbose ? items : items.slice(0, MOST_ROWS));

  const headline = band
    ? `${paint(`Agent Experience ${ax}/100`, 'bold')}  ${paint(band, BAND_STYLES[band])}`
    : paint('Agent Experience: nothing to score', 'bold');
  const scores = (subScores ? subScoreRows(report, subScores) : []).map(
    ([title, score, why]) => `  ${title.padEnd(14)}${bar(score)} ${String(score).padStart(3)}  ${paint(why, 'dim')}`,
  );
  const areas = some(report.areas).map((area) => areaLine(area, terminal));
  const files = report.topFiles.map((file) => fileLine(file, report.mode === 'task', terminal));
  const tests = some(report.tests).map(
    ({ path, tie, covers }) => `  ${paint(path)}  ${paint(tie === 'inline' ? tie : `${TIES[tie]} ${covers}`, 'dim')}`,
  );
  const evidence = report.guardrails.flatMap(({ ruleId, evidence: items }) =>
    items.flatMap((item) => wrap(`${item.summary} (${item.grade}, ${placeOf(item)})`, `  ${ruleId.padEnd(22)}`)),
  );
  const steps = some(report.recommendations).flatMap(({ points, message }) =>
    wrap(message, `  ${signed(points).padStart(5)}  `),
  );
  const notes = asides(report).flatMap((line) => wrap(line, '  ', 'dim'));
  const lines = [
    headline,
    ...wrap(subjectOf(report)),
    ...noticesOf(report).flatMap(({ text, isWarning }) => wrap(text, '', isWarning ? 'yellow' : undefined)),
    ...(scores.length > 0 ? ['', ...scores] : []),
    ...section('Hardest areas', areas),
    ...section(filesTitle(report) + (report.mode === 'task' ? ' (● within the blast radius)' : ''), files),
    ...section('Tests near them', tests),
    ...(report.briefing ? briefingLines(report.briefing, terminal) : []),
    ...section('Evidence', context.verbose ? evidence : []),
    ...section('Recommendations', steps),
    ...section('Notes', notes),
  ];
  return `${lines.join('\n')}\n`;
}
