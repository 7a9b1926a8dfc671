import type { Fleet, FleetFix, RepositoryRow } from '../../core/model/overview.js';
import { ADDRESS_SCRIPT } from '../html/address-script.js';
import { type Content, html, type Markup, prose } from '../html/markup.js';
import { page } from '../html/page.js';
import { bar, bullets, levelChip, section } from '../html/parts.js';
import { rulesSection, trendSection } from './by-rule-html.js';
import {
  byScore,
  COLUMNS,
  type Column,
  FIXES_TITLE,
  fleetHeadline,
  gainText,
  overrideLines,
  textIn,
  valueIn,
} from './columns.js';

const TITLE = 'Readiness for coding agents';

/** A table scrolls within its card, under its headers and behind its first column. */
const STYLES = `
body { max-width: 80rem; }
.card.scroll { max-height: 85vh; padding: 0; overflow: auto; scroll-padding: 4rem 0 0 10rem; }
.scroll thead th {
  position: sticky; top: 0; z-index: 2; background: var(--card); box-shadow: inset 0 -1px var(--line);
}
.scroll tr > :first-child { position: sticky; left: 0; z-index: 1; min-width: 9rem; background: var(--card); }
.scroll thead tr > :first-child { z-index: 3; width: 28%; }
thead th { vertical-align: bottom; overflow-wrap: normal; }
thead button { max-width: none; padding: 0; border: 0; background: none; text-align: inherit; }
thead .number { white-space: normal; }
[aria-sort] { color: var(--text); }
[aria-sort="ascending"] button::after { content: "\\a0↑"; }
[aria-sort="descending"] button::after { content: "\\a0↓"; }
tbody th { font-weight: 600; }
td .bar { width: 5rem; height: 0.375rem; margin-left: auto; }
.unscanned p { position: sticky; left: 9.6rem; max-width: calc(100vw - 12rem); width: fit-content; color: var(--red); }
summary { scroll-margin-top: 1rem; }
details + details { margin-top: 0.5rem; padding-top: 0.5rem; border-top: 1px solid var(--line); }
details > .bullets { margin-top: 0.3rem; }
.card.fixes { padding-left: 2.5rem; }
.fixes > li + li { margin-top: 1rem; }
.scroll-hint { display: none; margin-top: 0.4rem; }
@media screen and (max-width: 64rem) {
  .scroll-hint { display: block; }
  .scroll tbody tr > :first-child { box-shadow: inset -1px 0 var(--line); font-size: 0.8125rem; }
  td .bar { width: 3rem; }
}
@media print {
  .card.scroll { max-height: none; overflow: visible; }
  th, td { padding-inline: 0.2rem; }
  thead th { font-size: 6.5pt; }
  td .bar { display: none; }
}
`;

/** Rows without a figure stay last, whichever way a column is sorted. */
const SORT_SCRIPT = `
const table = byId('repository-table');
const headers = [...table.tHead.rows[0].cells];
const rows = [...table.tBodies[0].rows];
const usualHeader = table.querySelector('[aria-sort]');
function sortBy(header, order) {
  const index = header.cellIndex;
  const sign = order === 'ascending' ? 1 : -1;
  for (const other of headers) other.removeAttribute('aria-sort');
  header.setAttribute('aria-sort', order);
  const keyOf = (row) => row.cells[index]?.dataset.key;
  const compare = (a, b) => (index === 0 ? a.localeCompare(b, 'en', { numeric: true }) : a - b);
  const sorted = rows.filter(keyOf).sort((a, b) => sign * compare(keyOf(a), keyOf(b)));
  for (const row of [...sorted, ...rows.filter((row) => !keyOf(row))]) table.tBodies[0].append(row);
}
for (const header of headers) {
  header.querySelector('button').addEventListener('click', () => {
    const now = header.getAttribute('aria-sort');
    const order = (now ? now === 'descending' : header.cellIndex === 0) ? 'ascending' : 'descending';
    sortBy(header, order);
    remember({ at: '', sort: header.dataset.column, order });
  });
}
followAddress((state) => {
  const header = headers.find(({ dataset }) => dataset.column === state.get('sort')) ?? usualHeader;
  const order = state.get('order') === 'ascending' ? 'ascending' : 'descending';
  if (header.getAttribute('aria-sort') !== order) sortBy(header, order);
});
`;

type Named = (name: string) => Markup;

function cell(row: RepositoryRow, column: Column): Markup {
  const value = valueIn(row, column);
  const text = column.id === 'level' ? levelChip(value) : textIn(row, column);
  const shown = column.id === 'score' && value !== null ? html`<b>${text}</b>${bar(value)}` : text;
  return html`<td class="number" data-key="${value}">${shown}</td>`;
}

function table(rows: readonly RepositoryRow[], named: Named): Markup {
  const headers = COLUMNS.map(({ id, title }) => {
    const order = id === 'score' && html` aria-sort="descending"`;
    return html`<th scope="col" class="number" data-column="${id}"${order}><button>${title}</button></th>`;
  });
  const lines = rows.map((row) => {
    const cells: Content =
      row.error === null
        ? COLUMNS.map((column) => cell(row, column))
        : html`<td colspan="${COLUMNS.length}" class="unscanned"><p>${row.error}</p></td>`;
    const name = row.error === null ? named(row.name) : row.name;
    return html`<tr><th scope="row" data-key="${row.name}">${name}</th>${cells}</tr>`;
  });
  return html`<div class="card scroll"><table id="repository-table">
    <thead><tr><th scope="col" data-column="name"><button>Repository</button></th>${headers}</tr></thead>
    <tbody>${lines}</tbody></table></div>
    <p class="scroll-hint muted small">Scroll the table sideways for the other figures.</p>`;
}

function fixItem(fix: FleetFix, named: Named): Markup {
  return html`<li><h3>${fix.title} <span class="muted">(${fix.submetric})</span></h3><p>${gainText(fix)}.</p>
    <p class="muted">In ${named(fix.example.repo)}: ${prose(fix.example.message)}</p>
    <details><summary>Where</summary>${bullets(fix.repos.map(named))}</details></li>`;
}

/** `linkTo` gives the relative address of a repository's report, when there is one. */
export function fleetHtml(fleet: Fleet, linkTo: (name: string) => string | undefined): string {
  const named: Named = (name) => {
    const link = linkTo(name);
    return link ? html`<a href="${link}">${name}</a>` : html`${name}`;
  };
  const fixes = fleet.fixes.map((fix) => fixItem(fix, named));
  const overrides = bullets(overrideLines(fleet));
  const body = html`<header><h1>${TITLE}</h1><p class="muted">${fleetHeadline(fleet)}</p></header>
    <main>${section('repositories', 'Repositories', table(byScore(fleet.repos), named))}
    ${trendSection(fleet, named)}${rulesSection(fleet, named)}
    ${fixes.length > 0 && section('fixes', FIXES_TITLE, html`<ol class="card fixes">${fixes}</ol>`)}
    ${overrides && section('overrides', 'Overrides', html`<div class="card">${overrides}</div>`)}</main>
    <footer>Made by fluency-lint ${fleet.toolVersion}.</footer>`;
  return page({ title: `Fleet: ${TITLE}`, body, styles: STYLES, script: ADDRESS_SCRIPT + SORT_SCRIPT });
}
