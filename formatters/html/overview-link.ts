// A fleet's reports can be written before their overview has a name, as shards are. So the link is set afterwards.
import { html, type Markup } from './markup.js';

/** Repository text is escaped, so it cannot imitate this. */
const SLOT = /<p id="overview-link"[^>]*>.*?<\/p>/;

export function overviewLink(address?: string): Markup {
  const link = address && html`<a href="${address}">← All repositories</a>`;
  return html`<p id="overview-link" class="screen-only small">${link}</p>`;
}

/** A report's page, linked to the overview at a relative address. */
export const withOverviewLink = (page: string, address: string): string =>
  page.replace(SLOT, () => overviewLink(address).source);
