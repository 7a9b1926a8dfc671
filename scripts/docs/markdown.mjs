// What the pages of the reference are built from. Each function gives lines, or the text of one cell.
import { table as rawTable } from '../../formatters/text/markdown.js';

export const code = (text) => `\`${text}\``;

export const codeList = (texts) => texts.map(code).join(', ');

/** Joins the parts that are there, each as a sentence. */
export const sentences = (...parts) =>
  parts
    .filter(Boolean)
    .map((part) => (part.endsWith('.') ? part : `${part}.`))
    .join(' ');

export const table = (header, rows) =>
  rawTable(
    header,
    rows.map((cells) => cells.map((cell) => cell.replaceAll('|', '\\|'))),
  );

export const opening = (source, title) => [
  `<!-- Generated from ${source} by \`npm run docs\`. Do not edit. -->`,
  '',
  `# ${title}`,
];

/** Lines after a blank one, or nothing when there are none. */
export const block = (lines) => (lines.length > 0 ? ['', ...lines] : []);

export const section = (title, lines) => (lines.length > 0 ? ['', `## ${title}`, '', ...lines] : []);
