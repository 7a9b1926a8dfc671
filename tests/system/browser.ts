import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { ENVIRONMENT } from './support.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
/** Keeps the browser itself off the network. */
const FLAGS = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];

export function launchBrowser() {
  const candidates = ENVIRONMENT.PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error('Neither chromium nor google-chrome is on PATH. Run .ci/install-tools.');
  return chromium.launch({ executablePath, args: FLAGS });
}
