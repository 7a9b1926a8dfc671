import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/context-map/no-execution-loop/rule.js';
import { SHOP, shop } from '../../support/shop.js';

new RuleTester({ test }).run('no-execution-loop', rule, {
  valid: [
    { name: 'no entrypoint', files: SHOP },
    { name: 'nothing to run', files: { 'AGENTS.md': 'Write well.' } },
    {
      name: 'a linked document has the command',
      files: { ...shop('Read CONTRIBUTING.md.'), 'CONTRIBUTING.md': 'Run `make test`.' },
    },
    {
      name: 'a folder of notes has it',
      files: { ...shop('All you need is in `notes/`.'), 'notes/finish.md': 'Run `make test`.' },
    },
    { name: 'a nested file has it', files: { ...shop('Write well.'), 'web/AGENTS.md': 'Run `npx eslint .`.' } },
    { name: 'it is written without backticks', files: shop('Run make test after each change.') },
  ],
  invalid: [
    {
      name: 'only commands that check nothing',
      files: shop('Use `git status` often, and `pip install flask` once.'),
      findings: [{ messageId: 'noLoop', path: 'AGENTS.md', includes: '`make test`' }],
    },
    {
      name: 'only the README has it',
      files: { ...shop('Write well.'), 'README.md': 'Run `make test`.' },
      findings: [{ messageId: 'noLoop' }],
    },
  ],
});

test.run();
