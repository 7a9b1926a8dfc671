import { type ChainLink, type Evidence, omittedFrom } from '../../core/model/evidence.js';
import { omissionLines } from '../text/evidence.js';
import { placeOf } from '../text/plain.js';
import { type Content, html, type Markup, prose } from './markup.js';

export const place = (where: { path?: string; line?: number }): Content =>
  where.path !== undefined && html`<span class="place">${placeOf(where)}</span>`;

const hop = (link: ChainLink): Markup => html`<li>${place(link)} <code>${link.text}</code></li>`;

function item(evidence: Evidence): Markup {
  const { summary, grade, source, chain } = evidence;
  return html`<li>${prose(summary)}
    <span class="muted small">${grade}${source !== 'file' && ` from ${source}`}</span> ${place(evidence)}
    ${chain.length > 0 && html`<ol class="chain">${chain.map(hop)}</ol>`}</li>`;
}

export function evidenceList(evidence: readonly Evidence[]): Content {
  const rest = omissionLines(omittedFrom(evidence)).map((line) => html`<li class="muted">${line}</li>`);
  return evidence.length > 0 && html`<ul class="bullets">${evidence.map(item)}${rest}</ul>`;
}

/** A button and what it opens. Without scripts, and on paper, everything is open. */
export function disclosure(id: string, label: string, content: Content): Markup {
  return html`<button type="button" class="more" aria-expanded="true" aria-controls="${id}">${label}</button>
    <div id="${id}" class="disclosed">${content}</div>`;
}

export function evidenceDisclosure(id: string, evidence: readonly Evidence[]): Content {
  const omitted = omittedFrom(evidence);
  const count = omitted > 0 ? `${evidence.length} of ${evidence.length + omitted}` : evidence.length;
  return evidence.length > 0 && disclosure(id, `Evidence (${count})`, evidenceList(evidence));
}
