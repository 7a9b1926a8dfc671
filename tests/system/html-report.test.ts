import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import type { Report } from '../../index.js';
import { run, runJson } from '../support/cli.js';
import { createFolder } from '../support/repository.js';
import { STALE, TIDY } from '../support/samples.js';
import { launchBrowser } from './browser.js';

const test = suite('HTML report');
const MARKUP = '<img src=x.png onerror=alert(1)></pre></script><script>alert(2)</script>';
const LONG = 'very'.repeat(50);
const FILES = {
  ...STALE,
  'AGENTS.md': `${STALE['AGENTS.md']}\nSee [it](src/${LONG}.js)\nand \`${MARKUP}\`.\n`,
  'package.json': JSON.stringify({ ...JSON.parse(TIDY['package.json']), name: `</title>${MARKUP}` }),
  '.fluencyrc.json': JSON.stringify({ notApplicable: { 2.3: MARKUP } }),
};

const out = createFolder({ '<b>march.json': JSON.stringify(runJson([createFolder(TIDY)])) });
const urlOf = (name) => pathToFileURL(join(out, name)).href;
let browser: Browser;
let report: Report;

test.before(async () => {
  const formats = ['html:report.html', 'badge:badge.svg'].flatMap((format) => ['--format', format]);
  report = runJson([createFolder(FILES), ...formats, '--history', '<b>march.json'], { cwd: out });
  run([createFolder(), '--format', 'html:empty.html'], { cwd: out });
  browser = await launchBrowser();
});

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
  page.$$eval('button[aria-expanded="false"]', (buttons) => buttons.map((button) => button.click()));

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
  assert.is(await visible(page, ':is(nav, input, select)'), 0);
  const { least, page: paper } = await page.evaluate(CONTRAST);
  assert.ok(least >= 4.5 && paper > 0.9);
});

test('hides nothing where scripts do not run', async () => {
  const { page } = await open({ javaScriptEnabled: false });
  assert.equal([await visible(page, '.panel'), await visible(page, '#filter')], [15, 0]);
});

test('the badge holds its text', async () => {
  const { page } = await open({}, 'badge.svg');
  const [text, whole] = await Promise.all(['g', 'rect'].map((name) => page.locator(name).boundingBox()));
  assert.ok(text.x > 0 && text.x + text.width < whole.width && whole.height === 20);
});

test.run();
