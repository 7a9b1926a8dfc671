import type { Formatter, Report } from '../../core/model/report.js';
import { describeFollowUp } from '../text/follow-ups.js';
import { ASIDE_TITLE, asideLines } from '../text/summary.js';
import { copierFor } from './copy.js';
import { place } from './evidence.js';
import { findingList } from './findings.js';
import { type Content, html, prose } from './markup.js';
import { overview } from './overview.js';
import { overviewLink } from './overview-link.js';
import { page } from './page.js';
import { bar, bullets, levelChip, section } from './parts.js';
import { REPORT_SCRIPT } from './report-script.js';
import { REPORT_STYLES } from './report-styles.js';
import { steps } from './steps.js';
import { submetricGrid } from './submetrics.js';
import { trend } from './trend.js';

const SUBJECT = 'Readiness for coding agents';
const MOST_DIAGNOSTICS = 200;

/** One self-contained page. */
export const htmlReport: Formatter = (report, context) => {
  const name = [context.repository?.name(), report.scope, report.agent && `for ${report.agent}`]
    .filter(Boolean)
    .join(' · ');
  const aside = bullets(asideLines(report).map(prose));
  const copier = copierFor(report, context);
  const candidates: [id: string, title: string, content: Content][] = [
    ['steps', 'Next steps', steps(report, context, copier)],
    ['submetrics', 'Levels and evidence', submetricGrid(report, context, copier)],
    ['trend', 'Trend', trend(report, context.history)],
    ['agents', 'By agent', agentTable(report)],
    ['findings', 'Findings', findingList(report, context, copier)],
    ['context', 'Context', notes(report)],
    ['exceptions', ASIDE_TITLE, aside && html`<div class="card">${aside}</div>`],
  ];
  const sections = candidates.filter(([, , content]) => content);
  const links = sections.map(([id, title]) => html`<a href="#${id}">${title}</a>`);
  const body = html`${overviewLink()}
    <header>
      <div>${name && html`<p class="muted">${SUBJECT}</p>`}<h1>${name || SUBJECT}</h1></div>
      <nav class="screen-only small" aria-label="Sections">${links}</nav>
    </header>
    <main>${overview(report)}${sections.map(([id, title, content]) => section(id, title, content))}</main>
    <footer>
      Levels run from L1 to L5. Evidence is <b>declared</b> when it is only named, <b>inspected</b> when the file was
      opened and shows it, and <b>observed</b> when a record shows that it happened.
      A level cites enough evidence to earn it, not every instance.
      Made by fluency-lint ${report.toolVersion}.
    </footer>
    ${copier.data}`;
  return page({ title: name ? `${name}: ${SUBJECT}` : SUBJECT, body, styles: REPORT_STYLES, script: REPORT_SCRIPT });
};

function agentTable({ agents }: Report): Content {
  if (agents.length === 0) return false;
  const rows = agents.map(
    ({ title, level, score, why }) => html`<tr><th scope="row">${title}</th><td>${levelChip(level)}</td>
      <td class="number"><b>${score.toFixed(1)}</b></td><td class="wide-only">${bar(score)}</td>
      <td class="muted">${prose(why)}</td></tr>`,
  );
  return html`<div class="card"><table class="agents">
    <thead><tr><th>Agent</th><th>Level</th><th class="number">Score</th><td class="wide-only"></td>
    <th>Why</th></tr></thead>
    <tbody>${rows}</tbody></table></div>`;
}

function notes({ strengths, signals, followUps, records = [], diagnostics }: Report): Content {
  const unseen = diagnostics.map((item) => html`${item.path !== '.' && place(item)} ${prose(item.message)}`);
  const more =
    unseen.length > MOST_DIAGNOSTICS ? [`The JSON report has ${unseen.length - MOST_DIAGNOSTICS} more.`] : [];
  const groups: [title: string, items: Content[]][] = [
    ['Strengths', strengths.map(({ message }) => prose(message))],
    ['Signals', signals.map(({ message }) => prose(message))],
    ['Follow-ups', followUps.map(describeFollowUp).map(followUp)],
    ['Records', records.map(({ summary }) => prose(summary))],
    ['Not seen', [...unseen.slice(0, MOST_DIAGNOSTICS), ...more]],
  ];
  const cards = groups
    .filter(([, items]) => items.length > 0)
    .map(([title, items]) => html`<div class="card"><h3>${title}</h3>${bullets(items)}</div>`);
  return cards.length > 0 && html`<div class="notes">${cards}</div>`;
}

function followUp({ status, message, details }: ReturnType<typeof describeFollowUp>): Content {
  return html`<span class="chip">${status}</span> ${prose(message)}${bullets(details.map(prose))}`;
}
