import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { run } from '../support/cli.js';
import { MONOREPOS } from '../support/monorepos.js';
import { createFolder, writeFiles } from '../support/repository.js';
import { launchBrowser } from './browser.js';

test('the fleet’s overview sorts by keyboard, and its links open each report', async () => {
  const cwd = createFolder();
  const odd = 'a <i>#1?';
  writeFiles(join(cwd, odd), { 'notes.txt': 'None.\n' });
  writeFiles(join(cwd, 'shop'), MONOREPOS.npm.files);
  run(['fleet', 'shop', odd, 'gone', '--format', 'html:my site/#all.html'], { cwd });

  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    const complaints = [];
    page.on('console', (message) => complaints.push(message.text()));
    await page.goto(pathToFileURL(join(cwd, 'my site/#all.html')).href);
    const names = () => page.locator('tbody th').allTextContents();
    const sortBy = (name) => page.getByRole('button', { name }).press('Enter').then(names);
    assert.equal(await names(), ['shop', odd, 'gone']);
    assert.equal(await sortBy('Score'), [odd, 'shop', 'gone']);
    assert.equal(await sortBy('Repository'), [odd, 'gone', 'shop']);
    assert.equal(await sortBy('Fast Feedback'), ['shop', odd, 'gone']);
    await page.locator('tbody').getByRole('link', { name: odd }).click();
    await page.getByRole('heading', { level: 1, name: odd }).waitFor();
    assert.equal(complaints, []);
  } finally {
    await browser.close();
  }
});

test.run();
