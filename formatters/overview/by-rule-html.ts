import type { Fleet, FleetRule } from '../../core/model/overview.js';
import { type Content, html, type Markup, prose } from '../html/markup.js';
import { bullets, section } from '../html/parts.js';
import { placeOf } from '../text/plain.js';
import {
  movementsOf,
  NO_RULES,
  RULES_TITLE,
  ruleSummary,
  runText,
  sharedPlace,
  TREND_TITLE,
  UNDECIDED,
} from './by-rule.js';
import { repositories } from './columns.js';

/** A repository's name, as a link where it has a report. */
type Named = (name: string) => Markup;

const joined = (items: readonly Content[]): Content => items.map((item, index) => [index > 0 && ', ', item]);

function ruleItem(rule: FleetRule, fleet: Fleet, named: Named): Markup {
  const { ruleId, shared, undecided } = rule;
  const once = shared.map(
    (finding) => html`In the shared <code>${sharedPlace(finding)}</code>: ${prose(finding.message)}
      Used by ${repositories(finding.repos.length)}: ${joined(finding.repos.map(named))}.`,
  );
  const own = fleet.repos.flatMap(({ name, rules }) => {
    const { first, count = 0 } = rules?.find((tally) => tally.ruleId === ruleId) ?? {};
    if (!first) return [];
    return html`${named(name)} <span class="place">${placeOf(first)}</span> ${prose(first.message)}
      ${count > 1 && html`<span class="muted">And ${count - 1} more.</span>`}`;
  });
  const unknown = undecided.length > 0 ? [html`${UNDECIDED} ${joined(undecided.map(named))}.`] : [];
  return html`<details id="rule-${ruleId}">
    <summary><code>${ruleId}</code> <span class="muted">${ruleSummary(rule)}</span></summary>
    ${bullets([...once, ...own, ...unknown])}</details>`;
}

export function rulesSection(fleet: Fleet, named: Named): Content {
  const items = fleet.rules?.map((rule) => ruleItem(rule, fleet, named));
  return items?.length !== 0 && section('rules', RULES_TITLE, html`<div class="card">${items ?? NO_RULES}</div>`);
}

export function trendSection(fleet: Fleet, named: Named): Content {
  if (!fleet.trend) return false;
  const runs = fleet.trend.runs.map((run) => html`<p>${runText(run)}</p>`);
  const movements = movementsOf(fleet).map(({ label, ruleId, repos }) => {
    const names = joined(repos.map(({ name, detail }) => [named(name), detail]));
    return html`<b>${label}</b>${ruleId && html` <code>${ruleId}</code>`}: ${names}`;
  });
  return section('trend', TREND_TITLE, html`<div class="card">${runs}${bullets(movements)}</div>`);
}
