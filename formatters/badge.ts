import type { Formatter, Report } from '../core/model/report.js';
import { countOf } from '../core/text.js';
import { html } from './html/markup.js';
import { skippedLines } from './text/summary.js';

/** Each is dark enough for white text. */
const COLOURS = { 1: '#b3261e', 2: '#946200', 3: '#1f5bc7', 4: '#1a7f45', 5: '#0d5c30' } as const;
const CHARACTER_WIDTH = 6.4;
const PADDING = 7;

function verdictOf({ ladder, score, findings }: Report): { text: string; colour: string } {
  if (ladder && score !== null) {
    return { text: `L${ladder.level} · ${score.toFixed(1)}`, colour: COLOURS[ladder.level] };
  }
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  return { text: countOf(errors, 'error'), colour: COLOURS[errors > 0 ? 1 : 4] };
}

const widthOf = (text: string): number => Math.round(text.length * CHARACTER_WIDTH) + 2 * PADDING;

/** `textLength` makes the text fit whichever font the reader has. */
const caption = (text: string, left: number) =>
  html`<text x="${left + PADDING}" y="14" textLength="${widthOf(text) - 2 * PADDING}">${text}</text>`;

/** An SVG badge with the ladder level and the score, or with the number of errors where nothing is scored. */
export const badge: Formatter = (report) => {
  const { text, colour } = verdictOf(report);
  const label = `${report.agent ?? 'agent'} readiness`;
  const [left, right] = [widthOf(label), widthOf(text)];
  const title = `${label}${report.scope && ` of ${report.scope}`}: ${text}`;
  return html`<svg xmlns="http://www.w3.org/2000/svg" width="${left + right}" height="20" role="img">
    <title>${title}</title>${skippedLines(report).map((line) => html`<desc>${line}</desc>`)}
    <rect width="${left + right}" height="20" rx="3" fill="#444c56"/>
    <path d="M${left} 0h${right - 3}q3 0 3 3v14q0 3-3 3H${left}z" fill="${colour}"/>
    <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
    ${caption(label, 0)}
    ${caption(text, left)}
    </g>
    </svg>
  `.source;
};
