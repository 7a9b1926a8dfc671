import assert from 'node:assert/strict';
import { test } from 'uvu';
import { factsOf } from '../../support/facts.js';

test('live references name their target', async () => {
  const { references } = await factsOf({
    'README.md': [
      '| Package | Entry |',
      '|---|---|',
      '| `apps/shop` | `src/main.ts` |',
      '',
      'See `cart.ts`, `apps/admin/**` and [the guide](docs/guide.md#top).',
    ].join('\n'),
    'apps/admin/src/main.ts': 'a',
    'apps/shop/src/main.ts': 'a',
    'apps/shop/src/cart.ts': 'a',
    'docs/guide.md': 'a',
  });
  assert.deepEqual(
    references.in('README.md').map(({ target }) => target),
    ['apps/shop', 'apps/shop/src/main.ts', 'apps/shop/src/cart.ts', 'apps/admin', 'docs/guide.md'],
  );
});

test('says what resolves, and leaves open whether the rest should', async () => {
  const { references } = await factsOf({
    'AGENTS.md': 'See `src/cart.ts`, and never add `src/old.ts`.\n\nRun `make test`, not `make check`.\n',
    Makefile: 'test:\n\tpytest\n',
    'src/cart.ts': 'a',
  });
  assert.deepEqual(
    references.in('AGENTS.md').map(({ kind, text, resolves }) => [kind, text, resolves]),
    [
      ['path', 'src/cart.ts', true],
      ['path', 'src/old.ts', false],
      ['command', 'make test', true],
      ['command', 'make check', false],
    ],
  );
});

test.run();
