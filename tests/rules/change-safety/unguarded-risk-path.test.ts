import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/change-safety/unguarded-risk-path/rule.js';
import { shop } from '../../support/shop.js';

const RISKY = shop('Never modify `store/` without approval.');
const deny = (pattern) => JSON.stringify({ permissions: { deny: [pattern] } });
const workflow = (filter) =>
  `on:\n  pull_request:\n    ${filter}\njobs:\n  check:\n    runs-on: ubuntu-latest\n    steps:\n      - run: make test\n`;
const FINDING = [{ messageId: 'unguarded', path: 'AGENTS.md', line: 1, includes: 'store' }];

new RuleTester({ test }).run('unguarded-risk-path', rule, {
  valid: [
    { name: 'a folder with only a placeholder', files: { ...shop('Never modify `spool/`.'), 'spool/.gitkeep': '' } },
    { name: 'an owner', files: { ...RISKY, '.github/CODEOWNERS': 'store/ @acme/data' } },
    { name: 'a deny rule', files: { ...RISKY, '.claude/settings.json': deny('Edit(store/**)') } },
    { name: 'a routed check', files: { ...RISKY, '.github/workflows/ci.yml': workflow("paths: ['store/**']") } },
    { name: 'a hook', files: { ...RISKY, '.husky/pre-commit': '! git diff --cached --name-only | grep ^store/\n' } },
    { name: 'a lockfile', files: { ...shop('Never edit `uv.lock`.'), 'uv.lock': 'version = 1' } },
    { name: 'one function in a file', files: shop('Never change `total()` in `api/orders.py`.') },
    { name: 'a generated file', files: shop('Do not edit `api/schema.py` by hand.') },
    { name: 'a rule on how to write code', files: shop('Never use floats in `api/orders.py`.') },
    { name: 'the path is the safe alternative', files: shop('Do not edit the tables; use `store/dump.py`.') },
  ],
  invalid: [
    { name: 'nothing guards it', files: RISKY, findings: FINDING },
    { name: 'its owner is cleared', files: { ...RISKY, CODEOWNERS: '* @acme/all\n/store/' }, findings: FINDING },
    {
      name: 'its section is optional',
      files: { ...RISKY, '.gitlab/CODEOWNERS': '^[Data]\n/store/ @data' },
      findings: FINDING,
    },
    {
      name: 'the deny rule is for another path',
      files: { ...RISKY, '.claude/settings.json': deny('Edit(web/**)') },
      findings: FINDING,
    },
    {
      name: 'CI treats it like any other',
      files: { ...RISKY, '.github/workflows/ci.yml': workflow('branches: [main]') },
      findings: FINDING,
    },
    {
      name: 'several paths are one finding',
      files: shop('## 高风险目录', '- `store/`\n- `web/pay.js`'),
      findings: [{ messageId: 'unguarded', includes: 'store and web/pay.js' }],
    },
  ],
});

test.run();
