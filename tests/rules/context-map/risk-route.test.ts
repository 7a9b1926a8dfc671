import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/context-map/risk-route/rule.js';
import { SHOP, shop, shopWith } from '../../support/shop.js';

const RISKS = '- Never use floats in `api/orders.py`.\n- Renaming a column in `store/` will break old rows.';
const TIE = 'After changing `store/`, run `make schema`.';

new RuleTester({ test }).run('risk-route', rule, {
  levels: [
    { name: 'no guidance', files: SHOP, level: 1 },
    { name: 'warnings for users', files: shopWith('README.md', '# Shop', '## Usage', RISKS), level: 1 },
    { name: 'generic advice', files: shop("Add tests. Keep changes small. Don't be sloppy. Never rush."), level: 2 },
    { name: 'one concrete risk', files: shop('Never use floats in `api/orders.py`.'), level: 2, next: 'only one' },
    { name: 'two concrete risks', files: shop(RISKS), level: 3 },
    {
      name: 'warnings for developers in a README',
      files: shopWith('README.md', '# Shop', '## Development', RISKS),
      level: 3,
    },
    {
      name: 'the steps of a change',
      files: shop('## Adding a field', '1. Declare it in `store/tables.py`.\n2. Expose it.\n3. Show it.'),
      level: 3,
    },
    {
      name: 'announced steps',
      files: shop('To add a field:', '- Declare it in `store/tables.py`\n- Expose it\n- Show it'),
      level: 3,
    },
    {
      name: 'a release checklist',
      files: shop('## Releasing', '1. Update `store/tables.py`.\n2. Update `api/orders.py`.\n3. Tag it.'),
      level: 1,
    },
    { name: 'one command for every change', files: shop(RISKS, 'After making changes, run `make test`.'), level: 3 },
    {
      name: 'a tie to a command that does not exist',
      files: shop(RISKS, 'After changing `store/`, run `make gone`.'),
      level: 3,
    },
    {
      name: 'the steps of every contribution',
      files: shop(
        '## Workflow',
        'To create a change:',
        '1. Fork it.\n2. Branch from `develop`.\n3. Open a pull request.',
      ),
      level: 1,
    },
    { name: 'a style guide', files: shop('Code adheres to the house style.'), level: 2 },
    { name: 'a revised caption', files: shop(RISKS, 'Data flow (updated):', '- Run `make schema`'), level: 3 },
    { name: 'a tie', files: shop(RISKS, TIE), level: 4 },
    { name: 'a tie with a code block', files: shop(RISKS, 'If you add a table:', '```sh\nmake schema\n```'), level: 4 },
    {
      name: 'a tie in a table',
      files: shop(RISKS, '| Changed | Run |\n|---|---|\n| Tables | `make schema` |'),
      level: 4,
    },
    { name: 'the maintainers', files: shop(RISKS, TIE, 'Ask the maintainers about `web/pay.js`.'), level: 4 },
    { name: 'a team', files: shop(RISKS, TIE, 'Changes to `web/pay.js` need review from @acme/payments.'), level: 5 },
    { name: 'a team for no area', files: shop(RISKS, TIE, 'Ask the core team if you are stuck.'), level: 4 },
    {
      name: 'Chinese',
      files: shop(
        '不要在 `api/orders.py` 中使用浮点数。禁止删除 `store/` 里的列。',
        '修改 `store/` 后，运行 `make schema`。',
        '改动 `web/pay.js` 前请联系支付团队。',
      ),
      level: 5,
    },
    {
      name: 'Japanese',
      files: shop(
        '`api/orders.py` で浮動小数点を使わないでください。`store/` の列の削除は禁止です。',
        '`store/` を変更したら `make schema` を実行します。',
      ),
      level: 4,
    },
  ],
});

test.run();
