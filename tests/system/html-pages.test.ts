import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import type { Report } from '../../index.js';
import { run, runJson } from '../support/cli.js';
import { MONOREPOS } from '../support/monorepos.js';
import { createFolder, writeFiles } from '../support/repository.js';
import { STALE, TIDY } from '../support/samples.js';
import { launchBrowser } from './browser.js';

const test = suite('HTML pages');
const MARKUP = '<img src=x.png onerror=alert(1)></pre></script><script>alert(2)</script>';
const LONG = 'very'.repeat(50);
const FILES = {
  ...STALE,
  'AGENTS.md': `${STALE['AGENTS.md']}\nSee [it](src/${LONG}.js)\nand \`${MARKUP}\`.\n`,
  'package.json': JSON.stringify({ ...JSON.parse(TIDY['package.json']), name: `</title>${MARKUP}` }),
  '.fluencyrc.json': JSON.stringify({ notApplicable: { 2.3: MARKUP } }),
};

const PADDING = 'The till keeps each sale until the day is closed. '.repeat(12);
/** It has each of: a fault late in a long line, a habit worth a schedule, a long warning, and much evidence. */
const WORDY = {
  ...TIDY,
  'AGENTS.md': [
    TIDY['AGENTS.md'],
    `${PADDING}See [the rates](src/rates.js). ${PADDING}\n`,
    'See [the tips](src/tips.js).\n\nSee [the refunds](src/refunds.js).\n',
    'Never edit the totals that the till has stored for a day by hand in the `src/basket.js` module.\n',
    'Never change the rounding in `src/round.js`.\n',
  ].join('\n'),
  'src/legacy.js': '// eslint-disable-next-line\nuse();\n'.repeat(30),
};
const ODD_NAME = 'a <i>#1?';
const LONG_NAME = `platform-${'payments-'.repeat(6)}service`;
const OVERVIEW = 'my site/#all.html';

const out = createFolder({ '<b>march.json': JSON.stringify(runJson([createFolder(TIDY)])) });
const urlOf = (name) => pathToFileURL(join(out, name)).href;
let browser: Browser;
let report: Report;

test.before(async () => {
  const formats = ['html:report.html', 'badge:badge.svg', 'tasks:report.md'].flatMap((format) => ['--format', format]);
  report = runJson([createFolder(FILES), ...formats, '--history', '<b>march.json'], { cwd: out });
  run([createFolder(), '--format', 'html:empty.html'], { cwd: out });
  run([createFolder(WORDY), '--format', 'html:wordy.html', '--format', 'tasks:wordy.md'], { cwd: out });
  for (const name of [ODD_NAME, LONG_NAME]) writeFiles(join(out, name), { 'notes.txt': 'None.\n' });
  writeFiles(join(out, 'shop'), { ...MONOREPOS.npm.files, 'CLAUDE.md': `See [it](src/${LONG}.js).\n` });
  run(['fleet', 'shop', ODD_NAME, LONG_NAME, 'gone', '--jobs', '1', '--format', `html:${OVERVIEW}`], { cwd: out });
  browser = await launchBrowser();
});

test.after.each(() => Promise.all(browser.contexts().map((context) => context.close())));
test.after(() => browser.close());

/** `events` gathers every request, dialog, error and console message, such as a breach of the page's policy. */
async function open(options = {}, name = 'report.html') {
  const page = await browser.newPage(options);
  const events = [];
  page.on('request', (request) => request.url() === urlOf(name) || events.push(request.url()));
  page.on('console', (message) => events.push(message.text()));
  page.on('pageerror', (error) => events.push(error.message));
  page.on('dialog', (dialog) => events.push(dialog.message()) && dialog.dismiss());
  await page.goto(urlOf(name));
  return { page, events };
}

const visible = (page, selector) => page.locator(`${selector}:visible`).count();

const openEverything = (page) =>
  page.$$eval('button[aria-expanded="false"], details:not([open]) > summary', (all) => all.map((it) => it.click()));

/** The lowest contrast of any text with what is behind it, and the luminance of the page. */
const CONTRAST = `(() => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
  const behind = (node) => {
    const colour = node ? channels(getComputedStyle(node).backgroundColor) : [255, 255, 255];
    return colour[3] === 0 ? behind(node.parentElement) : luminance(colour);
  };
  const hasText = (node) => [...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim());
  const ratios = [...document.querySelectorAll('body *')].filter(hasText).map((node) => {
    const ratio = (luminance(channels(getComputedStyle(node).color)) + 0.05) / (behind(node) + 0.05);
    return Math.max(ratio, 1 / ratio);
  });
  return { least: Math.min(...ratios), page: behind(document.body) };
})()`;

test('shows the whole report, asks for nothing, and keeps repository text as text', async () => {
  const { page, events } = await open();
  await openEverything(page);
  assert.is(await page.innerText('.score b'), report.score.toFixed(1));
  assert.is(await visible(page, '.chart .bar'), 5);
  assert.is(await visible(page, '.panel'), 15);
  assert.is(await visible(page, '.finding'), report.findings.length);
  assert.is(await visible(page, '.agents tbody tr'), report.agents.length);
  assert.is(await visible(page, '.trend circle'), 2);
  assert.ok((await visible(page, '.chain')) > 0);

  assert.is(await page.innerText('h1'), `</title>${MARKUP}`);
  assert.match(await page.innerText('[aria-labelledby=findings]'), MARKUP);
  assert.match(await page.innerText('[aria-labelledby=exceptions]'), MARKUP);
  assert.match(await page.innerText('[aria-labelledby=trend]'), '<b>march');
  assert.equal([await page.locator('img').count(), await page.locator('script').count()], [0, 1]);
  assert.equal(events, []);
});

test('works by keyboard alone', async () => {
  const { page } = await open();
  async function tabTo(selector) {
    for (let presses = 0; presses < 100; presses++) {
      await page.keyboard.press('Tab');
      if (await page.locator(`${selector}:focus`).count()) return;
    }
    assert.unreachable(`Tab never reaches ${selector}`);
  }
  await tabTo('.steps a');
  await page.keyboard.press('Enter');
  assert.is(await page.getAttribute('.tile:focus', 'aria-expanded'), 'true');
  assert.is(await page.$eval('.tile:focus', (tile) => getComputedStyle(tile).outlineStyle), 'solid');
  assert.match(await page.innerText('.panel:visible'), report.recommendations[0].reason.split('`')[0]);
  await page.keyboard.press('Space');
  assert.is(await visible(page, '.panel'), 0);

  await tabTo('#severity');
  await page.keyboard.press('ArrowDown');
  const worst = report.findings.filter(({ severity }) => severity === report.findings[0].severity);
  assert.is(await visible(page, '.finding'), worst.length);
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.type('COUPON exist');
  assert.is(await page.innerText('[role=status]'), `The filter shows 1 of ${report.findings.length}.`);
  assert.match(await page.innerText('.finding:visible mark'), 'See [the coupon rules]');
});

test('is legible in light and in dark', async () => {
  for (const colorScheme of ['light', 'dark']) {
    const { least, page } = await (await open({ colorScheme })).page.evaluate(CONTRAST);
    assert.is(page < 0.1, colorScheme === 'dark');
    assert.ok(least >= 4.5, `The contrast in ${colorScheme} is ${least}.`);
  }
});

test('fits a phone with everything open', async () => {
  for (const name of ['report.html', 'empty.html']) {
    const { page } = await open({ viewport: { width: 320, height: 640 } }, name);
    await openEverything(page);
    assert.is(await page.evaluate('document.documentElement.scrollWidth'), 320, name);
  }
});

test('prints in light, with everything open and no filter', async () => {
  const { page } = await open({ colorScheme: 'dark' });
  assert.is(await visible(page, '.panel'), 0);
  await page.emulateMedia({ media: 'print' });
  assert.is(await visible(page, '.panel'), 15);
  assert.is(await visible(page, ':is(nav, input, select, .copy)'), 0);
  const { least, page: paper } = await page.evaluate(CONTRAST);
  assert.ok(least >= 4.5 && paper > 0.9);
});

test('hides nothing where scripts do not run', async () => {
  const { page } = await open({ javaScriptEnabled: false });
  assert.equal([await visible(page, '.panel'), await visible(page, ':is(#filter, .copy)')], [15, 0]);
});

test('the badge holds its text', async () => {
  const { page } = await open({}, 'badge.svg');
  const [text, whole] = await Promise.all(['g', 'rect'].map((name) => page.locator(name).boundingBox()));
  assert.ok(text.x > 0 && text.x + text.width < whole.width && whole.height === 20);
});

const WITH_CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
/** Each task of a text, without its number. */
const tasksIn = (text) =>
  text
    .split(/^## \d+\. /m)
    .slice(1)
    .map((task) => task.trim());
const findingOn = (page, text) => page.locator(`.finding:has(b:has-text("${text}"))`).first();
const written = (name) => readFileSync(join(out, name), 'utf8');

async function copyWith(page, button) {
  await button.press('Enter');
  await page.locator('.copied:focus').waitFor();
  return page.evaluate('navigator.clipboard.readText()');
}

test('each step copies its task, and the unfiltered list all that have findings, as the format has them', async () => {
  const { page, events } = await open(WITH_CLIPBOARD);
  await openEverything(page);
  const all = tasksIn(written('report.md'));
  const steps = await page.locator('.steps > li:has(a)').all();
  assert.is(steps.length, report.recommendations.length);
  for (const [index, step] of steps.entries()) {
    const text = await copyWith(page, step.getByRole('button', { name: 'Copy task' }));
    const task = all.find((each) => each.startsWith(`Raise ${report.recommendations[index].submetric} `));
    assert.equal(tasksIn(text), [task]);
  }

  const text = await copyWith(page, page.locator('#copy-shown'));
  const hasFindings = (task) =>
    task.startsWith('Resolve') ||
    report.submetrics.some(
      ({ id, next }) => task.startsWith(`Raise ${id} `) && report.findings.some((it) => it.message === next.message),
    );
  assert.equal(tasksIn(text), all.filter(hasFindings));
  const preamble = (whole) => whole.split('\n## 1.')[0].replace(/\d+ tasks/, '');
  assert.is(preamble(text), preamble(written('report.md')));
  assert.equal(events, []);
});

test('a finding, a repair and the filtered set copy their own findings, and say when they are done', async () => {
  const { page } = await open(WITH_CLIPBOARD, 'wordy.html');
  const whole = tasksIn(written('wordy.md')).find((task) => task.includes('src/tips.js'));
  assert.equal(tasksIn(await copyWith(page, page.locator('.steps .copy').first())), [whole]);

  const one = await copyWith(page, findingOn(page, 'src/tips.js').locator('.copy'));
  assert.match(one, /^# fluency-lint: 1 task\n\n## 1\. Resolve 1 of the 3 findings of /);
  const items = (text) => text.split('\n').filter((line) => /^- `AGENTS|verify/.test(line));
  assert.equal(
    items(one),
    items(whole).filter((line) => !/rates|refunds/.test(line)),
  );
  assert.match(one, 'lists none of the findings above');
  assert.is(await page.textContent('[aria-live]'), 'Copied 1 task.');

  await page.fill('#words', 'src/tips.js dead-reference');
  assert.is(await copyWith(page, page.locator('#copy-shown')), one);
  await page.fill('#words', 'copy task');
  assert.ok(await page.isDisabled('#copy-shown'));
});

test('where the clipboard is refused, the task is shown selected', async () => {
  const { page } = await open();
  await page.evaluate(`Object.defineProperty(navigator, 'clipboard', { value: undefined })`);
  await page.locator('.steps > li:has(a) .copy').first().press('Space');
  const selected = await page.$eval('textarea:focus', (it: HTMLTextAreaElement) =>
    it.value.slice(it.selectionStart, it.selectionEnd),
  );
  assert.ok(tasksIn(written('report.md')).includes(tasksIn(selected)[0]));
  await page.keyboard.press('Escape');
  assert.equal([await visible(page, 'dialog'), await visible(page, '.copy:focus')], [0, 1]);
});

test('the filter and open panels survive links, Back and reload, and travel with the address', async () => {
  const { page, events } = await open();
  const state = async () => [
    await page.inputValue('#words'),
    await page.inputValue('#severity'),
    await visible(page, '.finding'),
    await page.locator('.panel-title:visible').allTextContents(),
  ];
  await page.locator('.tile').first().click();
  await page.selectOption('#severity', report.findings[0].severity);
  await page.fill('#words', 'coupon exist');
  const chosen = ['coupon exist', report.findings[0].severity, 1, ['1.1 Task entrypoint']];
  assert.equal(await state(), chosen);

  await page.getByRole('link', { name: 'By agent' }).click();
  await page.fill('#words', 'nothing has this');
  await page.locator('.tile').last().click();
  await page.goBack();
  assert.equal(await state(), chosen, 'after Back');
  await page.reload();
  assert.equal(await state(), chosen, 'after a reload');
  const address = page.url();
  await page.goto(urlOf('empty.html'));
  await page.goto(address);
  assert.equal(await state(), chosen, 'from the address alone');

  await page.goto(`${urlOf('report.html')}#severity=none&open=%22%5D&at=%25`);
  assert.equal(await state(), ['', '', report.findings.length, []]);
  await page.goto(`${urlOf('report.html')}#submetric-0`);
  assert.is(await visible(page, '.panel'), 1);
  assert.equal(events, [urlOf('empty.html')]);
});

test('an excerpt reaches the fault, a follow-up is in words, and what is cut says so and stays whole', async () => {
  const { page } = await open({}, 'wordy.html');
  await openEverything(page);
  assert.match(
    await findingOn(page, 'src/rates.js').locator('mark').innerText(),
    /….*See \[the rates\]\(src\/rates\.js\).*…$/,
  );

  const context = await page.innerText('[aria-labelledby=context]');
  assert.match(context, 'Limits: Edit only AGENTS.md.');
  assert.not.match(context, /riskBoundary|stopCondition/);

  assert.match(await page.innerText('#submetric-2'), /It warns: "Never edit .* src\/b[^"]*…"/);
  assert.not.match((await page.locator('.panel').allInnerTexts()).join(), '`');

  assert.match(await findingOn(page, 'eslint-disable').innerText(), /Evidence \(12 of 30\).*And 18 more, not listed/s);
  assert.match(written('wordy.md'), '  - And 24 more, not listed.');
});

const namesIn = (page) => page.locator('#repository-table tbody th').allTextContents();

test('the fleet’s overview sorts by keyboard, keeps its state, and is linked with each report both ways', async () => {
  const { page, events } = await open({}, OVERVIEW);
  const sortBy = async (name) => {
    await page.getByRole('button', { name, exact: true }).press('Enter');
    return namesIn(page);
  };
  assert.equal(await namesIn(page), ['shop', ODD_NAME, LONG_NAME, 'gone']);
  assert.equal(await sortBy('Fast Feedback'), ['shop', ODD_NAME, LONG_NAME, 'gone']);
  assert.equal(await sortBy('Score'), ['shop', ODD_NAME, LONG_NAME, 'gone']);
  await page.keyboard.press('Enter');
  assert.equal(await namesIn(page), [ODD_NAME, LONG_NAME, 'shop', 'gone']);
  const byName = [ODD_NAME, 'gone', LONG_NAME, 'shop'];
  assert.equal(await sortBy('Repository'), byName);
  await page.locator('[aria-labelledby=rules] summary').first().press('Enter');
  await page.locator('.fixes summary').first().press('Enter');
  assert.equal(events, []);

  const state = async () => [await namesIn(page), await page.locator('details[open]').count()];
  const link = page.locator('#repository-table').getByRole('link', { name: ODD_NAME });
  await link.click();
  await page.getByRole('heading', { level: 1, name: ODD_NAME }).waitFor();
  await page.goBack();
  assert.equal(await state(), [byName, 2], 'after Back');
  await page.reload();
  assert.equal(await state(), [byName, 2], 'after a reload');

  await link.click();
  await page.getByRole('link', { name: 'All repositories' }).click();
  await page.waitForURL(urlOf(OVERVIEW));
});

/** Whether the whole of each element is on the screen, with nothing over its middle. */
const areInView = (page, selector) =>
  page.$$eval(selector, (elements) =>
    elements.map((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const onTop = element.ownerDocument.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const card = element.closest('.card').getBoundingClientRect();
      return left >= card.left && right <= card.right && element.contains(onTop);
    }),
  );

test('at 1280 px the overview shows every column', async () => {
  const { page } = await open({ viewport: { width: 1280, height: 800 } }, OVERVIEW);
  await openEverything(page);
  assert.equal(await areInView(page, '#repository-table thead th'), Array(11).fill(true));
  assert.is(await page.evaluate('document.documentElement.scrollWidth'), 1280);
});

test('at 390 px a name stays beside its figures and under its headers, wherever the table is scrolled', async () => {
  const { page } = await open({ viewport: { width: 390, height: 240 } }, OVERVIEW);
  await openEverything(page);
  assert.is(await page.evaluate('document.documentElement.scrollWidth'), 390);
  const card = page.locator('.card:has(#repository-table)');
  const cells = (row, column) =>
    areInView(page, `#repository-table :is(thead tr, tbody tr:nth-child(${row})) > :is(th:first-child, ${column})`);
  await card.evaluate((element) => element.scrollIntoView());
  assert.equal(await cells(1, ':nth-child(2)'), [true, true, true, true]);
  await card.evaluate((element) => element.scrollTo(element.scrollWidth, element.scrollHeight));
  assert.ok(await card.evaluate(({ scrollTop, scrollLeft }) => scrollTop > 0 && scrollLeft > 0));
  assert.equal(await cells(3, ':last-child'), [true, true, true, true]);
});

test.run();
