import type { FormatContext } from '../../core/model/report.js';
import { logSafe } from './plain.js';

const STYLES = {
  bold: [1, 22],
  dim: [2, 22],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  cyan: [36, 39],
} as const;

export type Style = keyof typeof STYLES;

export interface Terminal {
  /** Makes the text safe, and styles it when colour is on. */
  paint(text: string, style?: Style): string;
  /** Makes the text safe, and wraps it. `label` stands before the first line, and the rest hang below it. */
  wrap(text: string, label?: string, style?: Style): string[];
  /** A heading with its lines, or nothing when there are none. */
  section(title: string, lines: readonly string[]): string[];
  /** A score from 0 to 100. */
  bar(score: number): string;
}

const BAR_WIDTH = 20;

export function createTerminal({ color, columns }: Pick<FormatContext, 'color' | 'columns'>): Terminal {
  function paint(text: string, style?: Style): string {
    if (!color || !style) return logSafe(text);
    const [on, off] = STYLES[style];
    return `\x1b[${on}m${logSafe(text)}\x1b[${off}m`;
  }

  function wrap(text: string, label = '', style?: Style): string[] {
    const lines = fill(logSafe(text), columns - label.length);
    return lines.map((line, index) => (index === 0 ? logSafe(label) : ' '.repeat(label.length)) + paint(line, style));
  }

  function bar(score: number): string {
    const filled = Math.round((score / 100) * BAR_WIDTH);
    return paint('█'.repeat(filled), styleOfScore(score)) + paint('░'.repeat(BAR_WIDTH - filled), 'dim');
  }

  return {
    paint,
    wrap,
    bar,
    section: (title, lines) => (lines.length > 0 ? ['', paint(title, 'bold'), ...lines] : []),
  };
}

function styleOfScore(score: number): Style {
  if (score >= 65) return 'green';
  return score >= 40 ? 'yellow' : 'red';
}

function fill(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ').filter(Boolean)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}
