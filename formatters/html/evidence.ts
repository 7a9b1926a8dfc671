import type { ChainLink, Evidence } from '../../core/model/evidence.js';
import { placeOf } from '../text/plain.js';
import { isSecretFile, mayHoldSecret, WITHHELD, withoutSecrets } from '../text/secrets.js';
import { type Content, html, type Markup, prose } from './markup.js';

/** A message of the report. */
export const say = (text: string): Markup => prose(withoutSecrets(text));

export const place = (where: { path?: string; line?: number }): Content =>
  where.path !== undefined && html`<span class="place">${placeOf(where)}</span>`;

function hop(link: ChainLink): Markup {
  const isSecret = isSecretFile(link.path) || mayHoldSecret(link.text);
  const text = isSecret ? html`<i class="muted">${WITHHELD}</i>` : html`<code>${link.text}</code>`;
  return html`<li>${place(link)} ${text}</li>`;
}

function item(evidence: Evidence): Markup {
  const { summary, grade, source, chain } = evidence;
  return html`<li>${say(summary)}
    <span class="muted small">${grade}${source !== 'file' && ` from ${source}`}</span> ${place(evidence)}
    ${chain.length > 0 && html`<ol class="chain">${chain.map(hop)}</ol>`}</li>`;
}

export const evidenceList = (evidence: readonly Evidence[]): Content =>
  evidence.length > 0 && html`<ul class="bullets">${evidence.map(item)}</ul>`;

/** A button and what it opens. Without scripts, and on paper, everything is open. */
export function disclosure(id: string, label: string, content: Content): Markup {
  return html`<button type="button" class="more" aria-expanded="true" aria-controls="${id}">${label}</button>
    <div id="${id}" class="disclosed">${content}</div>`;
}

export const evidenceDisclosure = (id: string, evidence: readonly Evidence[]): Content =>
  evidence.length > 0 && disclosure(id, `Evidence (${evidence.length})`, evidenceList(evidence));
