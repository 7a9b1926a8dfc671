import type { EarlierReport, Report } from '../../core/model/report.js';
import { signed } from '../text/plain.js';
import { type Content, html, type Markup } from './markup.js';
import { levelChip } from './parts.js';

const GRID_LINES = [0, 25, 50, 75, 100];
/** More points than this leave no room for a number above each. */
const MOST_LABELLED = 8;

export function trend({ score, ladder, capabilities }: Report, history: readonly EarlierReport[] = []): Content {
  const [first] = history;
  if (!first || !ladder || score === null) return false;
  const points = [...history, { label: 'This report', score, level: ladder.level, capabilities }];
  const rows = points.map((point, index) => {
    const before = points[index - 1];
    const scores = capabilities.map(({ id }) => point.capabilities.find((other) => other.id === id)?.score);
    return html`<tr><th scope="row">${point.label}</th><td>${levelChip(point.level)}</td>
      <td class="number"><b>${point.score.toFixed(1)}</b></td>
      <td class="number">${before && signed(point.score - before.score)}</td>
      ${scores.map((value) => html`<td class="number wide-only">${value?.toFixed(1)}</td>`)}</tr>`;
  });
  return html`<div class="card">
    <p>The score has changed by <b>${signed(score - first.score)}</b> since ${first.label}.</p>
    ${chart(points.map((point) => point.score))}
    <table><thead><tr><th>Report</th><th>Level</th><th class="number">Score</th><th class="number">Change</th>
    ${capabilities.map(({ title }) => html`<th class="capability-name wide-only">${title}</th>`)}</tr></thead>
    <tbody>${rows}</tbody></table>
  </div>`;
}

/** Places are percentages, so that the chart takes any width and its text keeps its size. */
function chart(scores: readonly number[]): Markup {
  const x = (index: number) => `${(14 + (index * 80) / (scores.length - 1)).toFixed(2)}%`;
  const y = (score: number) => `${(95 - score * 0.82).toFixed(2)}%`;
  const grid = GRID_LINES.map(
    (score) => html`<line class="grid" x1="30" x2="100%" y1="${y(score)}" y2="${y(score)}"/>
      <text class="axis" x="24" y="${y(score)}" dy="4">${score}</text>`,
  );
  const marks = scores.map((score, index) => {
    const next = scores[index + 1];
    const isLabelled = scores.length <= MOST_LABELLED || index === 0 || next === undefined;
    return [
      next !== undefined && html`<line x1="${x(index)}" y1="${y(score)}" x2="${x(index + 1)}" y2="${y(next)}"/>`,
      html`<circle class="fill" cx="${x(index)}" cy="${y(score)}" r="4"/>`,
      isLabelled && html`<text x="${x(index)}" y="${y(score)}" dy="-10">${score.toFixed(1)}</text>`,
    ];
  });
  return html`<svg class="trend" role="img" aria-label="The score of each report in the table">${grid}${marks}</svg>`;
}
