import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/fast-feedback/affected-routing/rule.js';
import { SHOP, shop } from '../../support/shop.js';

const workflow = (on, step = 'run: make test-api') => ({
  ...SHOP,
  '.github/workflows/ci.yml': `on:\n  ${on}\njobs:\n  check:\n    runs-on: ubuntu-latest\n    steps:\n      - ${step}\n`,
});
const ON_API = "pull_request:\n    paths: ['api/**']";

new RuleTester({ test }).run('affected-routing', rule, {
  levels: [
    { name: 'no guidance', files: SHOP, level: 1, next: 'make test' },
    { name: 'a command that checks nothing', files: shop('Run `make schema`.'), level: 1 },
    { name: 'the same checks for all', files: shop('Run `make test` and `make lint-web`.'), level: 2 },
    { name: 'a shortcut', files: shop('Run `make test`. To run one file, use `pytest tests/test_api.py`.'), level: 2 },
    {
      name: 'two areas with one check',
      files: shop('After changing `api/`, run `make test`. After changing `web/`, run `make test`.'),
      level: 2,
    },
    {
      name: 'ties',
      files: shop('After changing `api/`, run `make test-api`. For `web/`, run `make lint-web`.'),
      level: 3,
    },
    {
      name: 'headings',
      files: shop('## API', '```sh\nmake test-api\n```', '## Web', '```sh\nmake lint-web\n```'),
      level: 3,
    },
    {
      name: 'a nested agent file',
      files: { ...shop('Run `make test`.'), 'web/AGENTS.md': 'Run `npx eslint .`.' },
      level: 3,
    },
    {
      name: 'a narrow check that is also listed',
      files: shop('- `make test`\n- `make test-api`', 'After changing orders, run `make test-api`.'),
      level: 3,
    },
    {
      name: 'a narrow script that is also listed',
      files: {
        ...shop('- `npm test`\n- `npm run test:api`', 'After changing `api/`, run `npm run test:api`.'),
        'package.json': '{"scripts":{"test":"pytest","test:api":"pytest tests/test_api.py"}}',
      },
      level: 3,
    },
    {
      name: 'a list of tools, each with its language',
      files: shop('- `make test` - tests the Python\n- `make lint-web` - lints the JavaScript'),
      level: 2,
    },
    {
      name: 'a step after a conditional one',
      files: shop('1. Run `make test`.\n2. Update the pictures if you changed `web/`.\n3. Run `make test-api`.'),
      level: 2,
    },
    {
      name: 'all the source as one area',
      files: shop('After a change in `api/`, `store/`, `web/` or `tests/`, run `make test` and `make lint-web`.'),
      level: 2,
    },
    {
      name: 'the usual check behind a launcher',
      files: shop('Run `pytest`, or `uv run pytest`.', 'After changing `api/`, run `uv run pytest`.'),
      level: 2,
    },
    { name: 'CI picks by area', files: workflow(ON_API), level: 4, evidence: ['.github/workflows/ci.yml'] },
    { name: 'CI skips documentation', files: workflow("pull_request:\n    paths-ignore: ['docs/**']"), level: 1 },
    { name: 'CI watches all source', files: workflow("pull_request:\n    paths: ['**.py', '**.js']"), level: 1 },
    { name: 'CI watches its own file', files: workflow("pull_request:\n    paths: ['.github/**']"), level: 1 },
    { name: 'CI routes after merge', files: workflow("push:\n    branches: [main]\n    paths: ['api/**']"), level: 1 },
    { name: 'the routed job checks nothing', files: workflow(ON_API, 'run: echo hello'), level: 1 },
    { name: 'the routed job cannot fail', files: workflow(ON_API, 'run: make test || true'), level: 1 },
    {
      name: 'an affected command',
      files: { ...SHOP, 'package.json': '{"scripts":{"check":"nx affected -t test"}}' },
      level: 5,
    },
  ],
});

test.run();
