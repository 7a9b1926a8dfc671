import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/context-map/long-entrypoint.js';
import { shop } from '../../support/shop.js';

const lines = (count) => '- One more note.\n'.repeat(count).trim();

new RuleTester({ test }).run('long-entrypoint', rule, {
  valid: [
    { name: 'at the limit', files: shop(lines(200)) },
    {
      name: 'a long document that is only linked',
      files: { ...shop('Run `make test`. See docs/a.md.'), 'docs/a.md': lines(300) },
    },
  ],
  invalid: [
    {
      name: 'one finding for a file and its importer',
      files: { ...shop(lines(201)), 'CLAUDE.md': '@AGENTS.md\n' },
      findings: [{ messageId: 'tooLong', path: 'AGENTS.md', includes: '201 non-blank lines' }],
    },
    {
      name: 'imports add up',
      files: { 'CLAUDE.md': `${lines(100)}\n\n@docs/a.md\n`, 'docs/a.md': lines(120) },
      findings: [{ messageId: 'tooLong', path: 'CLAUDE.md', includes: 'docs/a.md' }],
    },
    { name: 'a lower limit', files: shop(lines(11)), options: { maxLines: 10 }, findings: [{ messageId: 'tooLong' }] },
  ],
});

test.run();
