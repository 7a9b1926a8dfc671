import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { risksOf } from '../../../features/ax/risks.js';
import { factsOf } from '../../support/facts.js';

test('risk flags come from whole words of the path, and from a generator’s note', async () => {
  const expected = {
    'src/OAuthClient.java': ['authentication'],
    'src/author.js': [],
    'billing/api_keys.py': ['payments', 'secrets'],
    'db/migrate/001_users.rb': ['migrations'],
    '.github/workflows/ci.yml': ['ci'],
    'src/tokenizer.rs': [],
    'src/table.ts': ['generated'],
  };
  const files = Object.fromEntries(Object.keys(expected).map((path) => [path, 'const note = "@generated";']));
  const { impact, knowledge } = await factsOf({ ...files, 'src/table.ts': '// @generated\n' });
  for (const [path, risks] of Object.entries(expected)) assert.equal(risksOf(path, impact, knowledge), risks, path);
});

test.run();
