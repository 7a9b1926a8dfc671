import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CLI } from '../support/cli.js';
import { createFolder, createRepository } from '../support/repository.js';
import { execute } from './support.js';

test('Neovim shows diagnostics, applies a quick fix, hovers and goes to a definition', () => {
  const root = createRepository({
    'AGENTS.md': '# Shop\n\nTaxes are in `src/tax.js`.\n\nRun `make check` before you commit.\n',
    Makefile: 'all: check\n\ncheck:\n\tnpx eslint .\n',
    'src/tax.js': 'export const RATE = 0.2;\n',
  });
  const home = createFolder();
  const env = {
    ...Object.fromEntries(['HOME', 'XDG_CACHE_HOME', 'XDG_STATE_HOME'].map((name) => [name, home])),
    NODE: process.execPath,
    CLI,
    SCRIPT: join(import.meta.dirname, 'neovim.lua'),
  };
  const printed = execute(root, ['nvim', '--headless', '--clean', '-n', '-c', 'lua dofile(vim.env.SCRIPT)'], env);
  const { hover, ...seen } = JSON.parse(printed);
  assert.equal(seen, {
    typed: 'docs/plan.md',
    moved: 'src/tax.js',
    mended: 'Taxes are in `src/vat.js`.',
    definition: 'check:',
  });
  assert.match(hover, /eslint.*lint.*make check.*Makefile:4/s);
});

test.run();
