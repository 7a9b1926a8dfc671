import type { Finding, FormatContext, Report } from '../../core/model/report.js';
import { preambleOf, TERMS, tasksOf } from '../tasks.js';
import { type Content, html, type Markup } from './markup.js';

/** Keeps the file small enough to send. Findings come most severe first. */
export const MOST_FINDINGS = 1000;

/** The "Copy task" buttons of one page, and the text that its script puts together for them. */
export interface Copier {
  forFindings(findings: readonly Finding[]): Content;
  forLevel(submetric: string): Content;
  data: Markup;
}

/** It is hidden until the script that drives it runs. */
const button = (keys: readonly string[]): Content =>
  keys.length > 0 &&
  html`<button type="button" class="copy screen-only" data-keys="${keys.join(' ')}" hidden>Copy task</button>`;

/** A finding's key is its place in the report, and a level's is `L` with its task's place. */
export function copierFor(report: Report, context: FormatContext): Copier {
  const places = new Map(report.findings.slice(0, MOST_FINDINGS).map((finding, index) => [finding, String(index)]));
  const keysOf = (findings: readonly Finding[]) => findings.flatMap((finding) => places.get(finding) ?? []);
  const all = tasksOf(report, context);
  const tasks = all.map(({ title, opening, items, level, verify }, index) => ({
    title,
    opening,
    verify,
    level: level && { keys: [`L${index}`, ...keysOf(level.gaps)], why: level.why },
    total: items.length,
    items: items.flatMap(({ finding, text, why }) => keysOf([finding]).map((key) => ({ key, text, why }))),
  }));
  const texts = JSON.stringify({ preamble: preambleOf(report), terms: TERMS, tasks });
  return {
    forFindings: (findings) => button(keysOf(findings)),
    forLevel: (id) => button(all.flatMap(({ level }, index) => (level?.submetric === id ? `L${index}` : []))),
    data: html`<template id="task-texts">${texts}</template>
      <p id="copy-result" class="spoken" aria-live="polite"></p>
      <dialog id="copy-by-hand" class="card" aria-labelledby="copy-help">
        <p id="copy-help">The browser keeps this page from the clipboard. Copy the selected text.</p>
        <textarea readonly rows="14" aria-label="Task"></textarea>
        <p><button type="button">Close</button></p>
      </dialog>`,
  };
}

/** It lays tasks out as the `tasks` format does. Where the clipboard is refused, it shows the text instead. */
export const COPY_SCRIPT = `
const texts = JSON.parse(byId('task-texts').content.textContent);
function blocksOf({ title, opening, verify, level, total, items }, keys) {
  if (level) {
    const isWanted = level.keys.some((key) => keys.has(key));
    return isWanted ? [title, ...opening, 'Why: ' + level.why, texts.terms.whole, verify] : [];
  }
  const chosen = items.filter(({ key }) => keys.has(key));
  if (chosen.length === 0) return [];
  const isWhole = chosen.length === total;
  return [
    isWhole ? title : title.replace(total, chosen.length + ' of the ' + total),
    ...opening,
    chosen.map(({ text }) => text).join('\\n'),
    'Why: ' + [...new Set(chosen.map(({ why }) => why))].join(' '),
    isWhole ? texts.terms.whole : texts.terms.part,
    verify,
  ];
}

const byHand = byId('copy-by-hand');
byHand.querySelector('button').addEventListener('click', () => byHand.close());
async function copyTasks(button) {
  const keys = new Set(button.dataset.keys.split(' '));
  const chosen = texts.tasks.map((task) => blocksOf(task, keys).join('\\n\\n')).filter(Boolean);
  const count = chosen.length + (chosen.length === 1 ? ' task' : ' tasks');
  const numbered = chosen.map((text, index) => '## ' + (index + 1) + '. ' + text);
  const text = ['# fluency-lint: ' + count + texts.preamble, ...numbered].join('\\n\\n') + '\\n';
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    byHand.querySelector('textarea').value = text;
    byHand.showModal();
    byHand.querySelector('textarea').select();
    return;
  }
  button.classList.add('copied');
  byId('copy-result').textContent = 'Copied ' + count + '.';
}
for (const button of document.querySelectorAll('.copy')) {
  button.hidden = false;
  button.addEventListener('click', () => copyTasks(button));
  button.addEventListener('blur', () => {
    button.classList.remove('copied');
    byId('copy-result').textContent = '';
  });
}
`;
