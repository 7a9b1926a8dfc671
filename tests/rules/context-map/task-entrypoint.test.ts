import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/context-map/task-entrypoint/rule.js';
import { SHOP, shop, shopWith } from '../../support/shop.js';

const ABOUT = '# Shop\n\nShop is a service that takes orders for a bakery.';
const LAYOUT = '- `api/`: order handling\n- `web/`: the storefront';
const RUN = 'Run `make test` before you finish.';
const GOOD = [ABOUT, LAYOUT, RUN];
const padding = (lines) => '- One more note.\n'.repeat(lines).trim();

new RuleTester({ test }).run('task-entrypoint', rule, {
  levels: [
    {
      name: 'a README is no entrypoint',
      files: shopWith('README.md', ...GOOD),
      level: 1,
      signals: { 'guidance-command': true },
    },
    { name: 'only a heading', files: shop('# Agents'), level: 1, signals: { 'guidance-command': false } },
    {
      name: 'only a rules folder',
      files: shopWith('.cursor/rules/a.mdc', '---\nalwaysApply: true\n---', ...GOOD),
      level: 2,
    },
    { name: 'purpose, layout and a command', files: shop(...GOOD), level: 3, evidence: ['AGENTS.md'] },
    {
      name: 'one missing file, named three times',
      files: shop(...GOOD, ...Array(3).fill('See [it](api/gone.py).')),
      level: 3,
    },
    { name: 'exactly 150 lines', files: shop(...GOOD, padding(145)), level: 3 },
    { name: '151 lines', files: shop(...GOOD, padding(146)), level: 2, next: '151 non-blank lines' },
    { name: 'blank lines are free', files: shop(...GOOD, '\n'.repeat(200), 'The end.'), level: 3 },
    { name: 'few lines, and many bytes', files: shop(...GOOD, 'word '.repeat(4000)), level: 2, next: 'too long' },
    {
      name: 'a rule that always loads counts',
      files: { ...shop(...GOOD), '.cursor/rules/all.mdc': `---\nalwaysApply: true\n---\n${padding(146)}` },
      level: 2,
      next: '.cursor/rules/all.mdc',
    },
    {
      name: 'a rule for some files does not',
      files: { ...shop(...GOOD), '.cursor/rules/some.mdc': `---\nglobs: "**/*.py"\n---\n${padding(146)}` },
      level: 3,
    },
    {
      name: 'no command of this repository',
      files: shop(ABOUT, LAYOUT, 'Run `git status`.'),
      level: 2,
      next: 'no command',
    },
    {
      name: 'a command alone',
      files: shop('This file provides guidance to coding agents.', RUN),
      level: 2,
      next: 'does not say',
    },
    {
      name: 'a missing build script',
      files: { ...shop(...GOOD, 'Build it with `./scripts/build.sh`.'), 'scripts/lint.sh': 'ruff check' },
      level: 2,
    },
    { name: 'two dead references', files: shop(...GOOD, 'See [a](api/refunds.py) and [b](api/coupons.py).'), level: 3 },
    {
      name: 'three dead references',
      files: shop(...GOOD, 'See [a](api/refunds.py), [b](api/coupons.py) and [c](api/taxes.py).'),
      level: 2,
      next: 'out of date',
    },
    {
      name: 'its only test command is missing, though the Makefile has another',
      files: shop(ABOUT, LAYOUT, 'Run `make lint` and `make test-unit` before you finish.'),
      level: 2,
      next: 'make test-unit',
    },
    {
      name: 'its only test script is missing, though the manifest has another',
      files: {
        'package.json': JSON.stringify({ scripts: { lint: 'eslint .', 'test:unit': 'vitest run' } }),
        'api/orders.js': 'export {};',
        'web/page.js': 'export {};',
        'AGENTS.md': [ABOUT, LAYOUT, 'Run `npm run lint` and `npm test`.'].join('\n\n'),
      },
      level: 2,
      next: 'npm test',
    },
    {
      name: 'a missing build command',
      files: shop(...GOOD, 'Build it with `make build`.'),
      level: 2,
      next: 'make build',
    },
    {
      name: 'a see-also list',
      files: shop(...GOOD, 'See also:\n\n- [Money](docs/money.md)\n- [Tables](docs/tables.md)'),
      level: 3,
    },
    {
      name: 'two documents with their occasions',
      files: shop(
        ...GOOD,
        'Read docs/money.md before you touch prices. When you add a table, follow [this](docs/tables.md).',
      ),
      level: 4,
    },
    {
      name: 'a table of tasks and documents',
      files: shop(
        ...GOOD,
        '| Task | Read |\n|---|---|\n| Prices | `docs/money.md` |\n| New tables | `docs/tables.md` |',
      ),
      level: 4,
    },
    {
      name: 'one of two routes leads nowhere',
      files: shop(...GOOD, 'Read `docs/money.md` for prices, and `docs/gone.md` for tables.'),
      level: 3,
      next: 'only one document',
    },
    {
      name: 'Japanese',
      files: shop(
        '# 店\n\nパン屋の注文を受け付けるサービスです。',
        '- `api/`：注文の処理\n- `web/`：店頭画面',
        '`make test` を実行してください。価格を変更する前に `docs/money.md` を読んでください。テーブルを追加する場合は `docs/tables.md` を参照。',
      ),
      level: 4,
    },
    {
      name: 'a pointer',
      files: { ...shopWith('docs/guide.md', ...GOOD), 'CLAUDE.md': 'See [the guide](docs/guide.md).' },
      level: 3,
    },
    {
      name: 'a link',
      files: { ...shopWith('docs/guide.md', ...GOOD), 'CLAUDE.md': { symlink: 'docs/guide.md' } },
      level: 3,
    },
    { name: 'imports in a circle', files: { ...SHOP, 'CLAUDE.md': '@GEMINI.md', 'GEMINI.md': '@CLAUDE.md' }, level: 1 },
    { name: 'the best one is rated', files: { ...shopWith('GEMINI.md', ...GOOD), 'CLAUDE.md': 'Be brief.' }, level: 3 },
    {
      name: 'an agent is rated on what it loads',
      files: { ...shopWith('GEMINI.md', ...GOOD), 'CLAUDE.md': 'Be brief.' },
      agent: 'claude-code',
      level: 2,
    },
  ],
});

test.run();
