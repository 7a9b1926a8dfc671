import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/context-map/no-boundaries.js';
import { SHOP, shop } from '../../support/shop.js';

new RuleTester({ test }).run('no-boundaries', rule, {
  valid: [
    { name: 'no entrypoint', files: SHOP },
    { name: 'a prohibition', files: shop('Do not push to main.') },
    { name: 'consent', files: shop('Get approval for schema changes.') },
    { name: 'Chinese', files: shop('严禁提交密钥。') },
    { name: 'Japanese', files: shop('依存を追加する前に相談してください。') },
    {
      name: 'a language without a vocabulary',
      files: shop('Ändere niemals das Schema, ohne vorher jemanden zu fragen.'),
    },
  ],
  invalid: [
    {
      name: 'only duties',
      files: shop("Always run the tests. If you don't have Python, install it."),
      findings: [{ messageId: 'noBoundaries', path: 'AGENTS.md', includes: 'short "Ask first"' }],
    },
  ],
});

test.run();
