import type { ExperienceReport } from '../../core/model/experience.js';
import { code, prose, section, table } from '../text/markdown.js';
import { signed } from '../text/plain.js';
import { blastRadius } from './mermaid.js';
import { asides, fanOutText, filesTitle, missingGuardrails, subjectOf, subScoreRows, TIES } from './summary.js';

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
    code(file.path, true),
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
    ...report.notices.flatMap((notice) => ['', `> ${prose(notice)}`]),
    ...section('Sub-scores', table(['Sub-score', 'Score', 'Why'], scores)),
    ...section('Recommendations', steps),
    ...section('Hardest areas', table(['Area', 'AX', 'Files', 'Tokens a task', 'Fan-out', 'Lacks'], areas)),
    ...section('Blast radius', blastRadius(report.topFiles)),
    ...section(filesTitle(report), table(['File', 'Score', 'Tokens', 'Fan-out', 'Risks'], files)),
    ...section('Tests near them', tests),
    ...section('Notes', notes),
  ];
  return `${lines.join('\n')}\n`;
}
