import { levelName } from '../text/plain.js';
import { type Content, html, type Markup } from './markup.js';

/** A section under a heading that `#id` leads to. */
export function section(id: string, title: string, content: Content): Markup {
  return html`<section aria-labelledby="${id}"><h2 id="${id}">${title}</h2>${content}</section>`;
}

export function bullets(items: readonly Content[]): Content {
  return items.length > 0 && html`<ul class="bullets">${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

/** A score from 0 to 100. It is decoration: put the number beside it. */
export function bar(score: number): Markup {
  return html`<svg class="bar" aria-hidden="true"><rect class="track" width="100%" height="100%" rx="4"/>
    <rect class="fill" width="${score}%" height="100%" rx="4"/></svg>`;
}

/** Such as `L3`, in the colour of its level. Null is not applicable. */
export function levelChip(level: number | null): Markup {
  return html`<span class="chip level-${level ?? 'none'}">${levelName(level)}</span>`;
}
