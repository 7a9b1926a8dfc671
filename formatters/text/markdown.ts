import { codeSpansOf, printable } from './plain.js';

const ZERO_WIDTH_SPACE = '&#8203;';
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** What a host would turn into a mention, an issue link or a web link, even when escaped. */
const AUTOLINK = /@(?=\w)|#(?=\d)|:(?=\/\/)|www(?=\.)|GH-(?=\d)/gi;
const MARKUP = /[\\`*_[\]|~$&<>]/g;
const BLOCK_START = /^(\s*\d*)([-+#=]|[.)](?=\s))/;

function escapeProse(text: string): string {
  return text
    .replace(MARKUP, (character) => ENTITIES[character] ?? `\\${character}`)
    .replace(AUTOLINK, `$&${ZERO_WIDTH_SPACE}`);
}

/** Any text as one code span. In a table cell, pass `inTable`. */
export function code(text: string, inTable = false): string {
  const content = printable(text).replaceAll('`', "'").trim();
  if (content === '') return '';
  return `\`${inTable ? content.replace(/\\?\|/g, '\\|') : content}\``;
}

/** A message as inert Markdown: what stands between backticks stays code, and nothing else is markup. */
export function prose(text: string, inTable = false): string {
  const parts = codeSpansOf(text);
  const rendered = parts.map((part, index) => (index % 2 === 1 ? code(part, inTable) : escapeProse(part)));
  return rendered.join('').replace(BLOCK_START, '$1\\$2').trim();
}

/** The cells must already be Markdown. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string[] {
  if (rows.length === 0) return [];
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
}

/** A heading with its lines, or nothing when there are none. */
export function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', `### ${title}`, '', ...lines] : [];
}
