export const REPORT_STYLES = `
header { display: flex; flex-wrap: wrap; gap: 0.75rem 2rem; align-items: end; justify-content: space-between; }
nav { display: flex; flex-wrap: wrap; gap: 0.4rem 1rem; }
main { margin-top: 1.25rem; }
.card > * + *, .panel > div > * + * { margin-top: 0.6rem; }
.more { padding: 0.15rem 0; border: 0; background: none; color: var(--accent); font-size: 0.8125rem; }
.card > .more { align-self: start; }
.more::after, .tile::after {
  content: ""; display: inline-block; flex: none; width: 0.4rem; height: 0.4rem; margin: 0 0.15rem 0.15rem 0.45rem;
  border: solid; border-width: 0 1.5px 1.5px 0; rotate: 45deg;
}
[aria-expanded="true"]::after { rotate: 225deg; translate: 0 0.2rem; }
section > .more { display: block; margin-top: 0.5rem; }
.disclosed { margin-top: 0.4rem; }
#overview-link a { display: inline-block; margin-bottom: 0.75rem; }

.copy { flex: none; padding: 0.15rem 0.6rem; border-color: var(--line); color: var(--accent); font-size: 0.8125rem; }
.copy:hover { border-color: var(--accent); }
.copy:disabled { border-color: var(--line); color: var(--muted); cursor: default; }
.copy.copied { border-color: var(--green); background: var(--green-soft); color: var(--green); }
.copied::after { content: " ✓"; }
.finding > .copy { margin-right: 0.6rem; }
.actions { display: flex; gap: 0.75rem; align-items: center; justify-content: space-between; }
.actions .copy { margin-left: auto; }
.spoken { position: fixed; top: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
dialog { width: 48rem; color: inherit; }
dialog textarea { width: 100%; }

.overview { display: grid; grid-template-columns: 6fr 5fr; gap: 1rem; }
.overview h2 { margin: 0; }
.overview > .card, .steps > li { display: flex; flex-direction: column; }
.overview .tally, .steps > li > :last-child { margin-top: auto; padding-top: 0.6rem; }
.verdict { display: flex; gap: 1rem; align-items: center; justify-content: space-between; }
.verdict h2 { display: flex; gap: 0.75rem; align-items: center; font-size: 1.375rem; line-height: 1.2; }
.rank { padding: 0.6rem 0.7rem; border-radius: 10px; font-size: 1.625rem; white-space: nowrap; }
.score { white-space: nowrap; }
.score b { font-size: 2.25rem; letter-spacing: -0.03em; }
.overview .ladder { display: flex; gap: 4px; margin: 1rem 0; padding: 0; list-style: none; }
.ladder li { flex: 1; color: var(--muted); font-size: 0.8125rem; }
.ladder li::before {
  content: ""; display: block; height: 0.625rem; margin-bottom: 0.25rem; border-radius: 4px; background: var(--sunken);
}
.ladder .reached::before { background: var(--accent); }
.ladder .capped::before {
  background: repeating-linear-gradient(135deg, var(--amber) 0 2px, var(--amber-soft) 2px 7px);
}
.ladder .capped { color: var(--amber); }
.ladder b { color: var(--text); }
.chart { display: grid; gap: 0.8rem; padding: 0; list-style: none; }
.chart p { display: flex; gap: 1rem; justify-content: space-between; margin-bottom: 0.2rem; }

.steps { display: grid; grid-template-columns: repeat(3, 1fr); gap: 1rem; padding: 0; list-style: none; }
.steps b, .finding b, .panel b, tbody th { font-weight: 600; }
.card.plan { padding-left: 2.5rem; }

.capability { display: grid; grid-template-columns: 11.5rem 1fr; gap: 0.5rem; margin-top: 0.5rem; }
.capability h3 { display: flex; align-items: center; height: 3.75rem; }
.tiles { display: grid; grid-template-columns: repeat(3, 1fr); grid-auto-flow: dense; gap: 0.5rem; }
.tile {
  display: flex; gap: 0.6rem; align-items: center; min-height: 3.75rem; padding: 0.4rem 0.75rem;
  border-color: var(--line);
  border-radius: 8px; text-align: left; scroll-margin-top: 1rem;
}
.tile::after { margin-left: auto; color: var(--muted); }
.tile:hover, .tile[aria-expanded="true"] { border-color: var(--accent); }
.panel { display: grid; grid-column: 1 / -1; grid-template-columns: 3fr 2fr; gap: 1rem 2rem; }
.panel > div { margin: 0; }
.panel-title { grid-column: 1 / -1; margin-bottom: -0.4rem; font-size: 1.0625rem; }
.chain { margin: 0.3rem 0 0.5rem; padding-left: 0.75rem; border-left: 2px solid var(--line); list-style: none; }
.chain li + li::before { content: "→ "; color: var(--muted); }

.trend { display: block; width: 100%; height: 12rem; }
.trend line { stroke: var(--accent); stroke-width: 2; }
.trend .grid { stroke: var(--line); stroke-width: 1; }
.trend text { fill: var(--text); font-size: 0.75rem; text-anchor: middle; }
.trend .axis { fill: var(--muted); text-anchor: end; }
thead th, .agents th { overflow-wrap: normal; }
.capability-name { text-align: right; }
.agents .wide-only { width: 16%; }
.agents td:last-child { width: 55%; font-size: 0.8125rem; }

#filter { display: flex; flex-wrap: wrap; gap: 0.5rem 1rem; margin-bottom: 0.75rem; }
#filter label { display: flex; gap: 0.5rem; align-items: center; white-space: nowrap; }
#filter label:first-child { flex: 1 1 16rem; }
#words { flex: 1; }
.findings { display: grid; gap: 0.6rem; margin-top: 0.6rem; padding: 0; list-style: none; }
.finding { padding-block: 0.875rem; }
.finding > * + * { margin-top: 0.35rem; }
.source { margin-bottom: 0; padding: 0.35rem 0; border-radius: 6px; background: var(--sunken); white-space: pre-wrap; }
.source > * { display: flex; gap: 0.75rem; padding: 0 0.6rem; color: var(--muted); }
.source mark { background: var(--amber-soft); color: var(--text); }
.line-number { flex: none; min-width: 3ch; text-align: right; user-select: none; }
.notes { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); gap: 1rem; }

@media screen { .closed { display: none; } }
@media (max-width: 56rem) {
  .overview, .steps, .capability, .panel { grid-template-columns: 1fr; }
  .capability h3 { height: auto; margin-top: 0.5rem; }
  .tile { min-height: 2.75rem; }
}
@media screen and (max-width: 40rem) {
  .tiles { grid-template-columns: 1fr; }
  .wide-only { display: none; }
  .verdict h2 { font-size: 1.125rem; }
  .score b { font-size: 1.625rem; }
  th, td { padding-inline: 0.3rem; }
}
@media print {
  .overview { grid-template-columns: 6fr 5fr; }
  .capability, .tiles, .findings, .steps { display: block; }
  .card { padding: 0.75rem; }
  .steps > li, .finding { margin-top: 0.5rem; break-inside: avoid; }
  .tile { border: 0; padding-left: 0; font-weight: 600; break-after: avoid; }
  .tile::after, .more::after, .panel-title { display: none; }
  .more { color: var(--text); font-weight: 600; break-after: avoid; }
  .overview .chart { gap: 0.4rem; }
  .panel { grid-template-columns: 3fr 2fr; break-inside: avoid; }
}
`;
