import type { FormatContext, Recommendation, Report } from '../../core/model/report.js';
import { countOf } from '../../core/text.js';
import { signed } from '../text/plain.js';
import { repairStep, worstCauses } from '../text/steps.js';
import type { Copier } from './copy.js';
import { disclosure } from './evidence.js';
import { type Content, html, type Markup, prose } from './markup.js';

/** They fill one row. */
const FIRST_STEPS = 3;

export function steps(report: Report, context: FormatContext, copier: Copier): Content {
  const { recommendations, plan, submetrics } = report;
  if (recommendations.length === 0) return false;
  const repairs = worstCauses(report, context).map((cause) => {
    const { text, gain } = repairStep(cause);
    return html`<li class="card"><p><span class="chip gain">${gain}</span></p><p><b>${prose(text)}</b></p>
      <p class="actions small">${copier.forFindings(cause)}</p></li>`;
  });
  const card = ({ message, reason, points, submetric, level, lifts }: Recommendation): Markup => {
    const index = submetrics.findIndex(({ id }) => id === submetric);
    return html`<li class="card">
      <p><span class="chip gain">${signed(points)} points</span>
      ${lifts.length > 0 && html`<span class="place">lifts ${lifts.join(', ')}</span>`}</p>
      <p class="muted">${prose(reason)}</p>
      <p><b>${prose(message)}</b></p>
      <p class="actions small"><a href="#submetric-${index}">${submetric} ${submetrics[index]?.title} to L${level}</a>
      ${copier.forLevel(submetric)}</p>
    </li>`;
  };
  const cards = [...repairs, ...recommendations.map(card)];
  const rest = cards.slice(FIRST_STEPS);
  const restList = html`<ol class="steps" start="${FIRST_STEPS + 1}">${rest}</ol>`;
  const planned = plan.map(
    ({ submetric, message, scoreAfter }) =>
      html`<li>${prose(message)} <span class="muted">Then ${scoreAfter.toFixed(1)}.</span>
        ${copier.forLevel(submetric)}</li>`,
  );
  return [
    html`<ol class="steps">${cards.slice(0, FIRST_STEPS)}</ol>`,
    rest.length > 0 && disclosure('more-steps', countOf(rest.length, 'more step'), restList),
    plan.length > 0 &&
      disclosure('plan', 'A plan, in order', html`<ol class="card plan" aria-label="Plan">${planned}</ol>`),
  ];
}
