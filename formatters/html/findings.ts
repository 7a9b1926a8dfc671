import { unique } from '../../core/collections.js';
import type { Finding, FormatContext, Report } from '../../core/model/report.js';
import { CAPABILITIES } from '../../core/model/taxonomy.js';
import { isAboutItsLine, tellingPlace } from '../text/places.js';
import { codeSpansOf } from '../text/plain.js';
import { countFindings } from '../text/summary.js';
import { type Copier, MOST_FINDINGS } from './copy.js';
import { evidenceDisclosure, place } from './evidence.js';
import { type Content, html, type Markup, prose } from './markup.js';

const SEVERITY_NAMES = { error: 'error', warn: 'warning', info: 'note' } as const;

export function findingList({ findings }: Report, context: FormatContext, copier: Copier): Markup {
  if (findings.length === 0) return html`<p class="card">No findings.</p>`;
  const shown = findings.slice(0, MOST_FINDINGS);
  const rest = findings.length > shown.length && ` The JSON report has the last ${findings.length - shown.length}.`;
  return html`${filter(shown)}
    <p class="muted count">${countFindings(findings)}.${rest} <span id="matches" role="status"></span></p>
    <ul class="findings">${shown.map((finding, index) => card(finding, index, context, copier))}</ul>`;
}

/** It is hidden until the script that drives it runs. */
function filter(findings: readonly Finding[]): Markup {
  const options = <Key extends string>(keys: readonly Key[], names: Readonly<Record<Key, string>>) => [
    html`<option value="">all</option>`,
    unique(keys).map((key) => html`<option value="${key}">${names[key]}</option>`),
  ];
  const severities = findings.map(({ severity }) => severity);
  const capabilities = findings.map(({ capability }) => capability);
  return html`<div id="filter" class="screen-only" role="search" hidden>
    <label>Search <input id="words" type="search" placeholder="A file, a rule or any word"></label>
    <label>Severity <select id="severity">${options(severities, SEVERITY_NAMES)}</select></label>
    <label>Capability <select id="capability">${options(capabilities, CAPABILITIES)}</select></label>
    <button type="button" id="copy-shown" class="copy">Copy tasks for all shown</button>
  </div>`;
}

function card(finding: Finding, index: number, context: FormatContext, copier: Copier): Markup {
  const { severity, capability, ruleId, message, cost, repair, evidence, fix } = finding;
  const where = place(tellingPlace(finding, context));
  return html`<li class="card finding" data-severity="${severity}" data-capability="${capability}">
    <p><span class="chip ${severity}">${SEVERITY_NAMES[severity]}</span> <b>${prose(message)}</b></p>
    <p>${where && [where, ' · ']}<span class="place">${ruleId}</span>
    ${fix && html`<span class="chip gain">--fix repairs this</span>`}</p>
    ${isAboutItsLine(finding) && source(finding, context)}
    <p><span class="muted">${prose(cost)}</span> ${prose(repair)}</p>
    ${copier.forFindings([finding])}
    ${evidenceDisclosure(`finding-${index}`, evidence)}
  </li>`;
}

/** What a finding quotes from its line. A shortened quotation stands there without its ellipsis. */
function quotedBy({ message, fix }: Finding): string[] {
  const quotations = codeSpansOf(message).flatMap((part, index) =>
    index % 2 === 1 ? part : [...part.matchAll(/"([^"]+)"/g)].map(([, text = '']) => text),
  );
  return [...(fix?.kind === 'replace' ? [fix.from] : []), ...quotations.map((text) => text.replace(/…$/, ''))];
}

function source(finding: Finding, { repository }: FormatContext): Content {
  const { location } = finding;
  const lines = repository?.sourceAt(location, quotedBy(finding)) ?? [];
  if (lines === 'withheld')
    return html`<p class="muted small"><i>The source is not shown: files of this kind hold secrets.</i></p>`;
  const rows = lines.map(({ line, text }) => {
    const content = html`<span class="line-number">${line}</span><span>${text}</span>`;
    return line === location.line ? html`<mark>${content}</mark>` : html`<span>${content}</span>`;
  });
  return rows.length > 0 && html`<pre class="source">${rows}</pre>`;
}
