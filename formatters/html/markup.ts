import { codeSpansOf, printable } from '../text/plain.js';

/** Text that is already HTML or SVG. Everything else is escaped where it enters a template. */
export class Markup {
  constructor(readonly source: string) {}
}

/** False, null and undefined leave nothing, so a condition can stand in a template. */
export type Content = Markup | string | number | false | null | undefined | readonly Content[];

/** Lone surrogates and the two non-characters would make an SVG file malformed. */
const NOT_XML = /[\p{Cs}\ufffe\uffff]/gu;
const SPECIAL = /[&<>"']/g;

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === null || content === undefined) return '';
  if (typeof content === 'object') return content.map(render).join('');
  return printable(String(content))
    .replace(NOT_XML, '\ufffd')
    .replace(SPECIAL, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template whose values stay text, between tags and in quoted attributes. Its own indentation is dropped. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, index) => part.replace(/\n +/g, '\n') + render(values[index])).join(''));
}

/** A message, in which what stands between backticks is code. */
export function prose(text: string): Markup {
  const parts = codeSpansOf(text);
  return html`${parts.map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part))}`;
}
