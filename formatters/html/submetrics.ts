import type { FormatContext, Report, Submetric } from '../../core/model/report.js';
import type { Level } from '../../core/model/taxonomy.js';
import { verifyLevel } from '../text/verify.js';
import type { Copier } from './copy.js';
import { evidenceList } from './evidence.js';
import { type Content, html, type Markup, prose } from './markup.js';
import { levelChip } from './parts.js';

/** A row for each capability. A tile opens its panel across the row. */
export function submetricGrid(report: Report, context: FormatContext, copier: Copier): Content {
  const { capabilities, submetrics, scope } = report;
  if (capabilities.length === 0) return false;
  const cell = (submetric: Submetric) => {
    const id = `submetric-${submetrics.indexOf(submetric)}`;
    return html`${tile(submetric, id)}<div id="${id}" class="card panel" role="group" aria-labelledby="${id}-title">
      <h4 id="${id}-title" class="panel-title">${submetric.id} ${submetric.title}</h4>
      ${panel(submetric, scope, context, copier)}</div>`;
  };
  return capabilities.map(
    ({ id, title }) => html`<div class="capability"><h3>${title}</h3>
      <div class="tiles">${submetrics.filter(({ capability }) => capability === id).map(cell)}</div></div>`,
  );
}

function tile({ id, title, level, status }: Submetric, panelId: string): Markup {
  return html`<button type="button" class="tile" aria-expanded="true" aria-controls="${panelId}">
    ${levelChip(level)}
    <span><span class="muted">${id}</span> ${title}
    ${(status === 'partial' || status === 'waived') && html`<i class="muted small">${status}</i>`}</span>
  </button>`;
}

function panel(submetric: Submetric, scope: string, context: FormatContext, copier: Copier): Markup {
  const { ruleId, level, evidence, reason, status } = submetric;
  const meta = context.rules.get(ruleId);
  const test = level !== null && meta?.kind === 'submetric' && meta.submetric.levels[level];
  return html`<div>
      <h5>${level === null ? 'Not applicable' : `Why it is L${level}`}</h5>
      ${test && html`<p class="muted">${prose(test)}</p>`}
      ${reason && html`<p>${level !== null && html`<b>It is ${status}.</b> `}${prose(reason)}</p>`}
      ${evidenceList(evidence)}
    </div>
    <div>${nextStep(submetric, scope, context)}${copier.forLevel(submetric.id)}<p class="place">${ruleId}</p></div>`;
}

function nextStep(submetric: Submetric, scope: string, context: FormatContext): Content {
  const { ruleId, level, next } = submetric;
  if (next) {
    return html`<h5>What L${next.level} needs</h5>
      <p>${prose(next.message)} <span class="muted">${prose(next.cost)}</span></p>
      <p><b>${prose(next.repair)}</b></p>
      <p class="small">Check it with <code>${verifyLevel(submetric, next.level, scope, context)}</code></p>`;
  }
  const meta = context.rules.get(ruleId);
  if (level === null || level === 5 || meta?.kind !== 'submetric') return false;
  const above = (level + 1) as Level;
  const needsRecord = meta.submetric.observed?.includes(above);
  return html`<h5>What L${above} needs</h5>
    <p>${prose(meta.submetric.levels[above])} ${needsRecord && 'Files alone cannot show this.'}</p>`;
}
