import type { ActiveBlocker, Capability, Ladder, Report } from '../../core/model/report.js';
import { countOf } from '../../core/text.js';
import { asideLines, countFindings, nearestBlockers } from '../text/summary.js';
import { disclosure, evidenceDisclosure } from './evidence.js';
import { type Content, html, type Markup, prose } from './markup.js';
import { bar, bullets } from './parts.js';

const LEVELS = [1, 2, 3, 4, 5];

/** The first screen: the ladder and what caps it, beside the capabilities. */
export function overview(report: Report): Content {
  const { ladder, score, capabilities } = report;
  if (!ladder || score === null) return html`<p class="card">This scan gives findings only, and no score.</p>`;
  return html`<div class="overview">
    <section class="card" aria-labelledby="ladder">
      <div class="verdict">
        <h2 id="ladder"><span class="rank level-${ladder.level}">L${ladder.level}</span> ${ladder.label}</h2>
        <p class="score"><b>${score.toFixed(1)}</b> <span class="muted">/ 100</span></p>
      </div>
      <p>${prose(ladder.verdict ?? '')}</p>
      <p class="muted">${prose(ladder.posture)}.</p>
      <ol class="ladder" aria-label="Ladder">${LEVELS.map((level) => rung(level, ladder))}</ol>
      ${blockers(report)}
      ${tally(report)}
    </section>
    <section class="card" aria-labelledby="capabilities">
      <h2 id="capabilities">Capabilities</h2>
      <ul class="chart">${capabilities.map(capabilityBar)}</ul>
    </section>
  </div>`;
}

/** Exceptions can change the score, so they are named beside it. */
function tally(report: Report): Markup {
  const exceptions = asideLines(report).length;
  return html`<p class="tally small"><a href="#findings">${countFindings(report.findings)}</a>
    ${exceptions > 0 && html` · <a href="#exceptions">${countOf(exceptions, 'exception')}</a>`}</p>`;
}

function rung(level: number, ladder: Ladder): Markup {
  if (level === ladder.level) return html`<li class="reached" aria-current="step"><b>L${level} now</b></li>`;
  if (level < ladder.level) return html`<li class="reached">L${level}</li>`;
  return level <= ladder.uncapped ? html`<li class="capped">L${level} capped</li>` : html`<li>L${level}</li>`;
}

function blockers(report: Report): Content {
  const nearest = nearestBlockers(report);
  const later = report.blockers.filter((blocker) => !nearest.blockers.includes(blocker));
  const describe = (blocker: ActiveBlocker) =>
    html`${prose(blocker.message)} <span class="place">${blocker.id}</span>
      ${later.includes(blocker) && html`<span class="muted small">caps at L${blocker.cap}</span>`}
      ${evidenceDisclosure(`blocker-${report.blockers.indexOf(blocker)}`, blocker.evidence)}`;
  const laterLabel = `${countOf(later.length, 'blocker')} further up`;
  return [
    nearest.blockers.length > 0
      ? html`<h3>${nearest.title}</h3>${bullets(nearest.blockers.map(describe))}`
      : report.ladder?.level !== 5 && html`<p>No blocker stands before the next level: it takes a higher score.</p>`,
    later.length > 0 && disclosure('later-blockers', laterLabel, bullets(later.map(describe))),
  ];
}

function capabilityBar({ title, score, confidence, ceiling }: Capability): Markup {
  return html`<li>
    <p><span>${title} <span class="muted small">${confidence} confidence</span></span>
    <b class="number">${score.toFixed(1)}</b></p>
    ${bar(score)}
    ${ceiling && html`<div class="muted small">Held at ${ceiling.most}: ${prose(ceiling.reason)}</div>`}
  </li>`;
}
