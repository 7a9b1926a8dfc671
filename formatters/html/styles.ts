/** Colours and the elements that every page has. Paper is always light. */
export const BASE_STYLES = `
:root {
  --page: #f6f7f9; --card: #fff; --sunken: #eef0f4; --line: #d9dde4; --text: #1a202b; --muted: #566072;
  --accent: #1f5bc7; --on-accent: #fff; --accent-soft: #e4edfd;
  --red: #a8231b; --red-soft: #fde9e7; --amber: #7d4d00; --amber-soft: #fdf0d2;
  --green: #14653a; --green-soft: #dff4e6;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #10141b; --card: #191f29; --sunken: #242c39; --line: #323c4c; --text: #e7ebf2; --muted: #a0abbd;
    --accent: #86b3ff; --on-accent: #0c1a33; --accent-soft: #1d2f4e;
    --red: #ffa39b; --red-soft: #44211f; --amber: #f0c36a; --amber-soft: #3b2f14;
    --green: #7fdba4; --green-soft: #173626;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body {
  max-width: 72rem; margin: 0 auto; padding: 2rem 1.5rem; background: var(--page); color: var(--text);
  font: 0.9375rem/1.5 system-ui, -apple-system, "Segoe UI", Inter, Roboto, sans-serif; overflow-wrap: anywhere;
}
h1, h2, h3, h4, h5, p, ul, ol, figure { margin: 0; }
h1 { font-size: 1.75rem; line-height: 1.2; letter-spacing: -0.02em; }
h2 { margin: 2.25rem 0 0.75rem; font-size: 1.1875rem; letter-spacing: -0.01em; scroll-margin-top: 1rem; }
h3, h4, h5 { font-size: inherit; }
a { color: var(--accent); text-underline-offset: 0.15em; }
code, pre { font-family: ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; font-size: 0.86em; }
code { padding: 0.1em 0.3em; border-radius: 4px; background: var(--sunken); }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
[tabindex="-1"]:focus { outline: none; }
summary, button { cursor: pointer; }
input, select, button { font: inherit; color: inherit; accent-color: var(--accent); }
input[type="search"], select, button {
  min-width: 0; max-width: 100%; padding: 0.35rem 0.6rem; border: 1px solid var(--muted); border-radius: 6px;
  background: var(--card);
}
table { width: 100%; border-collapse: collapse; }
th, td { padding: 0.45rem 0.6rem; text-align: left; }
thead th { color: var(--muted); font-size: 0.8125rem; font-weight: 600; }
tbody tr { border-top: 1px solid var(--line); }
footer { margin-top: 2.5rem; color: var(--muted); font-size: 0.8125rem; }
.card { padding: 1.25rem; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.muted { color: var(--muted); }
.place { color: var(--muted); font: 0.78rem ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
.small { font-size: 0.8125rem; }
.number { font-variant-numeric: tabular-nums; text-align: right; white-space: nowrap; }
.bullets { padding-left: 1.2rem; }
.bullets > li + li { margin-top: 0.3rem; }
.bar { display: block; width: 100%; height: 0.625rem; }
.track { fill: var(--sunken); }
.fill { fill: var(--accent); }
.chip {
  display: inline-block; padding: 0.05rem 0.5rem; border-radius: 1rem; background: var(--sunken); color: var(--muted);
  font-size: 0.8125rem; font-weight: 600; white-space: nowrap;
}
.level-1, .error { background: var(--red-soft); color: var(--red); }
.level-2, .warn { background: var(--amber-soft); color: var(--amber); }
.level-3 { background: var(--accent-soft); color: var(--accent); }
.level-4, .gain { background: var(--green-soft); color: var(--green); }
.level-5 { background: var(--green); color: var(--card); }
@media screen and (max-width: 40rem) {
  body { padding: 1.25rem 0.75rem; }
  .card { padding: 0.875rem; }
}
@media print {
  body { max-width: none; padding: 0; background: none; font-size: 9.5pt; print-color-adjust: exact; }
  h2, h3, h4, h5, summary { break-after: avoid; }
  tr, figure { break-inside: avoid; }
  .screen-only { display: none !important; }
}
`;
