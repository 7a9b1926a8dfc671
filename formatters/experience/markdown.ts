import type { Briefing, ExperienceReport } from '../../core/model/experience.js';
import { code, prose, section, table } from '../text/markdown.js';
import { placeOf, signed } from '../text/plain.js';
import { BRIEFING_TITLES, checkNote, guardLines, NO_CHECK } from './briefing.js';
import { blastRadius } from './mermaid.js';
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

function briefingLines(briefing: Briefing): string[] {
  const guidance = briefing.guidance.map(({ location, text }) => `- ${code(placeOf(location))}: ${prose(text)}`);
  const checks = briefing.checks.map((check) => `- ${code(check.command)}: ${prose(checkNote(check))}`);
  const guards = guardLines(briefing).map((line) => `- ${prose(line)}`);
  return [
    ...section(BRIEFING_TITLES.guidance, guidance),
    ...section(BRIEFING_TITLES.checks, checks.length > 0 ? checks : [NO_CHECK]),
    ...section(BRIEFING_TITLES.guards, guards),
  ];
}

export function experienceMarkdown(report: ExperienceReport): string {
  const { ax, band, subScores } = report;
  const scores = (subScores ? subScoreRows(report, subScores) : []).map(([title, score, why]) => [
    title,
    String(score),
    prose(why, true),
  ]);
  const areas = report.areas.map(({ path, drivers, ...area }) => [
    code(path, true),
    `${area.ax} (${area.band})`,
    ...[area.sourceFiles, drivers.tokensToChange, drivers.meanFanOut].map(String),
    missingGuardrails(drivers).join(', '),
  ]);
  const files = report.topFiles.map((file) => [
    code(file.path, true) + (file.because ? ` (${prose(file.because, true)})` : ''),
    `${Math.floor(file.score)}${file.touched ? ' (touched)' : ''}`,
    String(file.tokens),
    prose(fanOutText(file), true),
    file.riskFlags.join(', '),
  ]);
  const tests = report.tests.map(({ path, tie, covers }) =>
    tie === 'inline' ? `- ${code(path)} has tests of its own` : `- ${code(path)} ${TIES[tie]} ${code(covers)}`,
  );
  const steps = report.recommendations.map(
    ({ message, points }, index) => `${index + 1}. ${prose(message)} **${signed(points)}**`,
  );
  const notes = asides(report).map((line) => `- ${prose(line)}`);
  const lines = [
    `## Agent Experience: ${band ? `${ax}/100 (${band})` : 'nothing to score'}`,
    '',
    prose(subjectOf(report)),
    ...noticesOf(report).flatMap(({ text }) => ['', `> ${prose(text)}`]),
    ...section('Sub-scores', table(['Sub-score', 'Score', 'Why'], scores)),
    ...section('Recommendations', steps),
    ...section('Hardest areas', table(['Area', 'AX', 'Files', 'Tokens a task', 'Fan-out', 'Lacks'], areas)),
    ...section('Blast radius', blastRadius(report.topFiles)),
    ...section(filesTitle(report), table(['File', 'Score', 'Tokens', 'Fan-out', 'Risks'], files)),
    ...section('Tests near them', tests),
    ...(report.briefing ? briefingLines(report.briefing) : []),
    ...section('Notes', notes),
  ];
  return `${lines.join('\n')}\n`;
}
