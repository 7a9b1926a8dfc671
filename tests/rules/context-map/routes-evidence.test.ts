import assert from 'node:assert/strict';
import { test } from 'uvu';
import { conclusionsOf } from '../../support/guidance.js';
import { SHOP } from '../../support/shop.js';

const PROJECT = {
  ...SHOP,
  Makefile: `${SHOP.Makefile}test-web:\n\tnpx vitest run\nlint:\n\truff check .\nserve:\n\tnpx vite\n`,
  'bin/spread': '#!/bin/sh\npython store/dump.py\n',
  'web/package.json': '{"scripts":{"test":"vitest run"}}',
};
const SKILL = '.claude/skills/tidy/SKILL.md';
const FRONT_MATTER = '---\nname: tidy\ndescription: Tidies.\n---\n';

const routesOf = async (text, path = 'AGENTS.md', more = {}) =>
  await conclusionsOf({ ...PROJECT, ...more, [path]: `${text}\n` });

for (const [text, isRouted] of [
  ['- `make test` - run Go tests\n- `make test-web` - run frontend tests', true],
  ['Run `make test`.\n\n## JavaScript\n\nRun `make test-web`.', true],
  ['Run `make test`.\n\nThen run `npm --prefix web test`.', true],
  ['- `make test` - run the store checks with web\n- `make lint` - run the linter', false],
  ['Run `make lint` for TypeScript.\n\nRun `make lint-web` for JavaScript.', false],
  ['- `make test` - run one suite (e.g., api)\n- `make lint-web` - run it on web', false],
  ['Run `make test`.\n\n## Creating pull requests\n\nRun `make lint`.', false],
]) {
  test(`checks by area: ${text}`, async () => assert.equal((await routesOf(text)).areaChecks.length > 0, isRouted));
}

test('a package of tests is no area', async () => {
  const suite = { 'shop-tests/package.json': '{"scripts":{"e2e":"playwright test"}}', 'shop-tests/pages.js': 'x();\n' };
  assert.deepEqual((await routesOf('Run `make test`.\n\nRun `npm run e2e`.', 'AGENTS.md', suite)).areaChecks, []);
});

test('a script follows a change, and starting the product does not', async () => {
  assert.equal((await routesOf('- Add the field to `api/schema.py`, then run `sh bin/spread`.')).ties.length, 1);
  assert.equal((await routesOf('## Updating pages\n\nRun `make serve`.')).ties.length, 0);
});

test('a skill counts only when it speaks of this project', async () => {
  const advice = `${FRONT_MATTER}After changing a module, run \`pytest -x\`.`;
  assert.equal((await routesOf(`${advice} See \`app/models.py\`.`, SKILL)).ties.length, 0);
  assert.equal((await routesOf(`${advice} See \`api/orders.py\`.`, SKILL)).ties.length, 1);
  assert.equal((await routesOf(`${FRONT_MATTER}Never rewrite \`Makefile\`.`, SKILL)).concreteRisks.length, 1);
});

test('steps that only call git are no route for a change', async () => {
  const steps = '## Sending a new feature\n\n1. Fork it\n2. Run `git switch -c topic`\n3. Run `git push`';
  assert.deepEqual((await routesOf(steps, 'CONTRIBUTING.md')).changeRoutes, []);
});

test('a list of issue labels holds no warning', async () => {
  const labels = '## Labels\n\n- `major`: it is a breaking change';
  assert.deepEqual((await routesOf(labels, 'CONTRIBUTING.md')).concreteRisks, []);
});

test('neither the core team nor a scoped package is a named owner', async () => {
  assert.deepEqual((await routesOf('`web/` is maintained by the core team.')).escalations, []);
  assert.deepEqual((await routesOf('To reach `web/pay.js`, load `@acme/loader@4`.')).escalations, []);
});

test('a command to avoid is not one that the entrypoint gives', async () => {
  assert.deepEqual((await routesOf('Avoid running `make test`.')).entrypoints[0].commands, []);
});

test('a folder of developer documents may hold the loop', async () => {
  const text = 'The guide is in `docs/contributing`.\n\n- Be brief.\n- Be kind.\n- Be exact.';
  const routes = await routesOf(text, 'AGENTS.md', { 'docs/contributing/checks.md': 'Run `make test`.\n' });
  assert.ok(routes.entrypoints[0].hasLoop);
});

test('a map may name modules, and explain them below', async () => {
  const more = { 'lib/shop/line_items.ex': 'x\n', 'lib/shop/carts/cart.ex': 'x\n' };
  const text = '- `Shop.LineItems` - Prices\n- `Shop.Carts` - Baskets\n- `api/`\n\n  Takes orders.\n- `web/`';
  const { map } = await routesOf(text, 'AGENTS.md', more);
  assert.deepEqual(
    map.entries.filter(({ described }) => described).map(({ path }) => path),
    ['lib/shop/line_items.ex', 'lib/shop/carts', 'api'],
  );
});

test('an entry of a map may mark generated files', async () => {
  assert.equal((await routesOf('- `store/` containing the generated tables')).generatedNotes.length, 1);
});

test.run();
