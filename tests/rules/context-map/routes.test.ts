import assert from 'node:assert/strict';
import { test } from 'uvu';
import { conclusionsOf } from '../../support/guidance.js';
import { SHOP, shop } from '../../support/shop.js';

/** Ways of saying one thing in an entrypoint, and lookalikes that do not say it. */
function wordings(meaning, holds, { yes, no }) {
  test(`guidance ${meaning}`, async () => {
    for (const text of yes) assert.ok(holds(await conclusionsOf(shop(text))), `Missed: ${text}`);
    for (const text of no) assert.ok(!holds(await conclusionsOf(shop(text))), `Wrongly found: ${text}`);
  });
}

wordings('ties a kind of change to a command', (routes) => routes.ties.length > 0, {
  yes: [
    'If you change `store/tables.py`, run `make schema` to update `api/schema.py`.',
    'Run `make schema` after modifying any table definitions.',
    'Run `make schema` whenever the tables change.',
    '**Schema changes** require `make schema`.',
    '- Database changes: `make schema`',
    '- Table edits → `make schema`',
    'When you touch the API, be sure to run:\n\n```\nmake test-api\n```',
    'After you have modified a table, regenerate the schema with `make schema`.',
    'Changes to `store/` must be followed by `make schema`.',
    '```sh\nmake schema  # run after changing tables\n```',
    '```sh\n# Regenerate schema (required after table changes)\nmake schema\n```',
    '| Command | When |\n|--|--|\n| `make schema` | After editing tables |',
    '| Command | When to run |\n|--|--|\n| `make schema` | Table changes |',
    '### Modifying the schema\n\nEdit the tables, then:\n\n```\nmake schema\n```',
    '### Database Migrations\n\n1. Edit `store/tables.py`\n2. Run `make schema`\n3. Commit',
    'To add a column, edit `store/tables.py` and run `make schema`.',
    'If your PR changes the API, run `make test-api`.',
    'If your change affects the storefront, also run `make lint-web`.',
    'For frontend changes, run `make lint-web`.',
    'Modified a table? Run `make schema`.',
    'Always run `make schema` after adding or removing tables.',
    "Don't forget to run `make schema` after changing tables.",
    '- When changing tables:\n  - update the docs\n  - run `make schema`',
    '数据表有变动时需要执行 `make schema`。',
    '改了接口就跑 `make test-api`。',
    'テーブル定義を変更した場合は、`make schema` を実行してください。',
  ],
  no: [
    'After making changes, run `make test`.',
    'Run `make test` after every change.',
    'Before committing, run `make test`.',
    'Always run `make test` after making code changes.',
    'Run `make test` to verify your changes.',
    'When you are done with your changes, run `make test`.',
    'Run `make test` before submitting changes.',
    'If you make any changes, run `make test`.',
    'After modifying any files, run `make test`.',
    'Once you have made your changes, run `make test`.',
    'Run `make test` when you finish a series of code changes.',
    '## Making changes\n\n1. Branch\n2. Edit\n3. Run `make test`',
    '## Writing tests\n\nRun `make test`.',
    'If you add new code, add tests and run `make test`.',
    'If you add a feature, please run `make test`.',
    '修改代码后运行 `make test`。',
    '完成修改后，请运行 `make test`。',
    'コードを変更したら `make test` を実行。',
    '変更を加えた後は `make test` を実行してください。',
    '## Creating a pull request\n\nRun `make test`.',
    'Run `make test` to check that your changes do not break anything.',
  ],
});

wordings('marks generated files', (routes) => routes.generatedNotes.length > 0, {
  yes: [
    '`api/schema.py` is auto-generated. Do not edit it.',
    'Do NOT edit `api/schema.py` manually.',
    'Files matching `*_pb2.py` are generated.',
    '**Never** hand-edit api/schema.py.',
    'The `api/schema.py` file should not be modified directly.',
    '## Generated files\n\n- `api/schema.py`',
    '`make schema` generates `api/schema.py`.',
    '`make schema` regenerates `api/schema.py`; commit the result.',
    'Generated code lives in `api/schema.py`.',
    '`api/schema.py` is produced by the dump script, so changes there will be overwritten.',
    '`web/` is vendored and read-only.',
    '`api/schema.py` 是自动生成的文件。',
    '`api/schema.py` は自動生成されます。',
    'The following files are generated:\n\n- `api/schema.py`',
  ],
  no: [
    'Never edit generated files.',
    'IDs are generated in `api/orders.py`.',
    '`api/orders.py` builds invoices, which are generated nightly.',
    'Do not change the public API without discussion.',
    'AI-generated code must be reviewed; see `docs/money.md`.',
    'Do not modify the behaviour of `total()` in `api/orders.py`.',
  ],
});

wordings('maps the three areas', (routes) => routes.map.coverage === 1, {
  yes: [
    '- **api/** - Order handling\n- **store/** - Tables\n- **web/** - Pages',
    '## Structure\n\n- **api**: Order handling\n- **store**: Tables\n- **web**: Pages',
    '- `/api` Order handling\n- `/store` Tables\n- `/web` Pages',
    '1. **Orders** (`api/`): totals\n2. **Tables** (`store/`): rows\n3. **Pages** (`web/`): cart',
    '### `api/`\n\nOrders.\n\n### `store/`\n\nTables.\n\n### `web/`\n\nPages.',
    '## Architecture\n\n### API (`api/`)\n\nOrders.\n\n### Store (`store/`)\n\nTables.\n\n### Web (`web/`)\n\nPages.',
    '```\napi/     orders\nstore/   tables\nweb/     pages\n```',
    '- [api](api) - Orders\n- [store](./store) - Tables\n- [Web UI](web/) - Pages',
    '- 📦 `api/` – Orders\n- 💾 `store/` – Tables\n- 🌐 `web/` – Pages',
    '| Package | Description |\n|--|--|\n| [api](./api) | Orders |\n| [store](./store) | Tables |\n| [web](./web) | Pages |',
    '| Directory | Purpose |\n|--|--|\n| api | Orders |\n| store | Tables |\n| web | Pages |',
    '## Project Structure & Module Organization\n\nOrder logic lives in `api/`, with tables under `store/` and pages in `web/`.',
    '## Structure\n\n- Order logic in `api/`\n- Tables under `store/`\n- Pages in `web/`',
    '## Layout\n\nThe `api` package takes orders. The `store` package keeps rows. The `web` folder shows pages.',
    '- `api`: order handling\n- `store`: tables\n- `web`: pages',
  ],
  no: [
    '## Before committing\n\n- `api/orders.py` must be formatted\n- `store/tables.py` must not change\n- `web/cart.js` should be linted',
  ],
});

wordings('gives an area its own check', (routes) => routes.areaChecks.length > 0, {
  yes: [
    '- Backend: `make test-api`\n- Frontend: `make lint-web`',
    '```sh\ncd api && pytest\n```\n\n```sh\ncd web && npx eslint .\n```',
    '```sh\n# backend\nmake test-api\n# frontend\nmake lint-web\n```',
    '### Python\n\n`pytest`\n\n### JavaScript\n\n`npx eslint web`',
    '| Area | Check |\n|--|--|\n| Orders | `make test-api` |\n| Pages | `make lint-web` |',
    '## Frontend\n\n### Tests\n\n`make lint-web`\n\n## Backend\n\n### Tests\n\n`make test-api`',
    'Run `make test`. If you change the storefront, also run `make lint-web`.',
  ],
  no: [
    '- Unit: `make test`\n- Lint: `make lint-web`',
    'Run `make test`.\n\n## Adding a field\n\n1. Edit it\n2. Run `make test`',
    'Run `make test` and `make lint-web`. After changing `api/`, run `make test`.',
  ],
});

wordings('names who answers for a risk', (routes) => routes.escalations.length > 0, {
  yes: [
    'Ask the payments team before changing `web/pay.js`.',
    '`store/` is owned by the data team.',
    'Migrations are risky: post in #db-changes before merging one.',
    'Auth changes need sign-off from the security team.',
    '| Area | Owner |\n|--|--|\n| `store/` | @acme/data |',
    'Changes to `store/` need approval from its owners in [CODEOWNERS](.github/CODEOWNERS).',
    'Before changing `store/`, follow the escalation steps in `docs/tables.md`.',
  ],
  no: [
    'The core team will review your pull request.',
    'Ask in #help if `make test` fails.',
    'The team keeps `store/` tidy.',
    'A team member must approve changes.',
  ],
});

test('a scope keeps its own agent file and measures the map against its own source', async () => {
  const files = {
    ...SHOP,
    'web/AGENTS.md': 'Never round prices in `pay.js`.',
    'api/AGENTS.md': 'Never use floats in `orders.py`.',
  };
  const routes = await conclusionsOf(files, { scope: 'web' });
  assert.deepEqual(
    routes.entrypoints.map(({ path }) => path),
    ['web/AGENTS.md'],
  );
  assert.deepEqual(
    routes.concreteRisks.map(({ location }) => location.path),
    ['web/AGENTS.md'],
  );
  assert.deepEqual(routes.map.uncovered, ['web']);
});

test('a rule pack can add a language', async () => {
  const files = shop('Benutze niemals Gleitkommazahlen in `api/orders.py`.');
  const german = { name: 'german', vocabularies: [{ language: 'de', phrases: { prohibition: ['niemals'] } }] };
  assert.equal((await conclusionsOf(files)).concreteRisks.length, 0);
  assert.equal((await conclusionsOf(files, { plugins: [german] })).concreteRisks.length, 1);
});

test.run();
