// For each step that can be recommended: a repository that gets it, and the plainest way of doing as it says.

const lines = (...parts) => `${parts.join('\n')}\n`;
const task = (name, ...recipe) => lines(`${name}:`, ...recipe.map((line) => `\t${line}`));
const job = (on, ...steps) =>
  lines(
    `on: ${on}`,
    'jobs:',
    '  work:',
    '    runs-on: ubuntu-latest',
    '    steps:',
    ...steps.map((run) => `      - run: ${run}`),
  );
const testOf = (area) =>
  lines(`from shop.${area}.main import total`, 'def test_total():', '    assert total([1, 2]) == 3');
const SOURCE = 'def total(lines):\n    return sum(lines)\n';
const MANIFEST = '[project]\nname = "shop"\nrequires-python = ">=3.12"\ndependencies = ["flask"]\n';
const LOCKFILE = 'version = 1\n\n[[package]]\nname = "flask"\nversion = "3.0.0"\n';
const CI = '.github/workflows/ci.yml';

const CODE = { 'shop/api/main.py': SOURCE, 'shop/billing/main.py': SOURCE, 'shop/store/main.py': SOURCE };
const UNTESTED = { ...CODE, 'pyproject.toml': MANIFEST, 'uv.lock': LOCKFILE, '.gitignore': 'dist/\n.venv/\n' };
const TESTS = { 'tests/api/test_api.py': testOf('api'), 'tests/billing/test_billing.py': testOf('billing') };
const TEST = task('test', 'pytest');
const LINT = task('lint', 'ruff check .');
const TESTED = { ...UNTESTED, ...TESTS, Makefile: TEST };
const SHOP = { ...TESTED, Makefile: TEST + LINT };

const ABOUT = 'Shop is a web service that takes orders.';
const CHECK = 'Run `make test` and `make lint` to check a change.';
const RISKS = lines('- Never store prices as floats in `shop/billing/`.', '- Do not write SQL in `shop/api/`.');
const MAP = lines(
  '- `shop/api/`: handles requests',
  '- `shop/billing/`: computes prices',
  '- `shop/store/`: keeps orders in the database',
);
const GENERATED = 'Never edit `uv.lock` by hand: it is generated.';
const AREAS = lines(
  '- After changing `shop/api/`, run `pytest tests/api`.',
  '- After changing `shop/billing/`, run `pytest tests/billing`.',
);
const ONE_TEST = 'Run one test with `pytest tests/api/test_api.py::test_total`.';
const guide = (...parts) => ({ 'AGENTS.md': `# Shop\n\n${parts.join('\n\n')}\n` });
const guided = (...parts) => ({ ...SHOP, ...guide(...parts) });
const making = (...tasks) => ({ Makefile: tasks.join('') });
const GOOD = [ABOUT, CHECK, RISKS];
const DOCUMENTS = {
  'docs/testing.md': '# Testing\n\nUse fixtures.\n',
  'docs/architecture.md': '# Parts\n\nThree layers.\n',
};

const SURFACE = [TEST, LINT, task('build', 'uv build'), task('clean', 'rm -rf dist')];
const SETUP = task('setup', 'uv sync');
const CHECKED_SETUP = task('setup', './scripts/setup.sh');
const HELP = task(
  'help',
  '@echo "setup: install dependencies"',
  '@echo "build: build the wheel"',
  '@echo "clean: remove dist"',
);
const probe = (test, advice) => `${test} >/dev/null || { echo "${advice}"; exit 1; }`;
const SETUP_SCRIPT = {
  'scripts/setup.sh': lines(
    '#!/bin/sh',
    probe('command -v uv', 'uv is missing. Install it with: pip install uv'),
    'uv sync',
  ),
};
const DOCTOR = lines(
  '#!/bin/sh',
  probe('python3 --version', 'Python is missing. Install it with: mise install'),
  probe('docker info', 'Docker is not running. Start it, then run this again.'),
  'lsof -i :8000 && { echo "Port 8000 is in use. Stop what listens on it."; exit 1; }',
  'exit 0',
);
const FIXTURE = { 'tests/fixtures/order.json': '{ "total": 3 }\n' };
const REGENERATE = {
  ...making(...SURFACE, task('update-fixtures', 'python scripts/update_fixtures.py')),
  'scripts/update_fixtures.py': 'open("tests/fixtures/order.json", "w").write("{}")\n',
  ...guide('Run `make update-fixtures` to regenerate the fixtures.'),
};
const POSTGRES = { 'compose.yaml': 'services:\n  db:\n    image: postgres:16\n' };

const container = (postCreateCommand) => ({
  '.devcontainer/devcontainer.json': JSON.stringify({ image: 'python:3.12', postCreateCommand }),
});

const LAYERED = {
  ...UNTESTED,
  'tests/unit/test_api.py': testOf('api'),
  'tests/integration/test_store.py': testOf('store'),
  ...making(LINT, task('test', 'pytest tests/unit'), task('test-integration', 'pytest tests/integration')),
};
const LAYERS = guide(
  '- Run `make lint` after any change.\n- Run `make test` for the unit tests, after changing logic.\n' +
    '- Run `make test-integration` for the integration tests, after changing the database.',
);
const ROUTED = { [CI]: job("{ pull_request: { paths: ['shop/api/**'] } }", 'pytest tests/api') };
const packaged = (name) => ({
  [`packages/${name}/package.json`]: JSON.stringify({ name, scripts: { test: 'node --test' } }),
  [`packages/${name}/src/index.js`]: 'export const one = 1;\n',
  [`packages/${name}/test/index.test.js`]: lines(
    "import assert from 'node:assert';",
    "import test from 'node:test';",
    "import { one } from '../src/index.js';",
    "test('one', () => assert.equal(one, 1));",
  ),
});
const workspace = (scripts) => ({
  'package.json': JSON.stringify({
    private: true,
    workspaces: ['packages/*'],
    scripts,
    devDependencies: { turbo: '2' },
  }),
  'turbo.json': '{ "tasks": { "test": {} } }',
});

const AUDIT = task('audit', 'pip-audit');
const BOUNDARIES = task('boundaries', 'lint-imports');
const CONTRACT = {
  '.importlinter': lines(
    '[importlinter]',
    'root_package = shop',
    '[importlinter:contract:1]',
    'type = layers',
    'layers = shop.api',
  ),
};
const FORMAT = guide('Run `ruff format .` to format the code.');
const claude = (settings) => ({ '.claude/settings.json': JSON.stringify(settings) });
const DENY = { deny: ['Read(./.env)', 'Bash(git push --force:*)'] };
const NOTICE = { hooks: { Stop: [{ hooks: [{ type: 'command', command: 'echo done' }] }] } };
const PRE_PUSH = { '.githooks/pre-push': '#!/bin/sh\nmake test\n' };
const RELEASE = '.github/workflows/release.yml';
const ON_TAG = job("{ push: { tags: ['v*'] } }", 'uv publish');

/** By submetric: the id of the message, the repository, and the change. */
export const CASES = {
  1.1: [
    ['missing', SHOP, guide(...GOOD)],
    ['onlyRules', { ...SHOP, '.claude/rules/style.md': 'Keep functions short.\n' }, guide(...GOOD)],
    ['tooLong', guided(...GOOD, '- A note.\n'.repeat(200)), guide(...GOOD)],
    ['stale', guided(...GOOD, 'Run `make seed`, `make serve` and `make docs`.'), guide(...GOOD)],
    [
      'missingCommand',
      { ...guided(ABOUT, 'Run `make test`.', RISKS), ...making(task('unit', 'pytest')) },
      guide(ABOUT, 'Run `make unit`.', RISKS),
    ],
    ['noCommand', guided(ABOUT, RISKS), guide(...GOOD)],
    ['thin', guided(CHECK), guide(...GOOD)],
    [
      'noRoutes',
      { ...guided(...GOOD), ...DOCUMENTS },
      guide(...GOOD, 'Read docs/testing.md when you write a test. Read docs/architecture.md before you add a module.'),
    ],
    [
      'noRoutes',
      { ...guided(...GOOD), ...DOCUMENTS },
      guide(...GOOD, '- Writing tests: docs/testing.md\n- Adding a module: docs/architecture.md'),
    ],
  ],
  1.2: [
    ['noMap', SHOP, guide(MAP)],
    ['noResponsibilities', guided('- `shop/api/`\n- `shop/billing/`\n- `shop/store/`'), guide(MAP)],
    [
      'smallPart',
      { ...guided(MAP), ...Object.fromEntries([...'abcdefghij'].map((name) => [`shop/jobs/${name}.py`, SOURCE])) },
      guide(`${MAP}- \`shop/jobs/\`: runs the nightly work`),
    ],
    ['noGeneratedNote', guided(MAP), guide(MAP, '`uv.lock` must not be edited by hand. uv writes it.')],
    ['noGeneratedNote', guided(MAP), guide(MAP, GENERATED)],
    [
      'noDependencyMap',
      guided(MAP, GENERATED),
      guide(
        MAP,
        GENERATED,
        '## Module dependencies',
        '- `shop/api/` uses `shop/billing/`.\n- `shop/billing/` uses `shop/store/`.',
      ),
    ],
  ],
  1.3: [
    ['noRisks', SHOP, guide(RISKS)],
    ['noTie', guided(RISKS), guide(RISKS, 'After changing `shop/api/`, run `make test`.')],
  ],
  2.1: [
    ['noManifest', CODE, { 'pyproject.toml': MANIFEST, 'uv.lock': LOCKFILE }],
    ['unpinned', { ...CODE, 'pyproject.toml': MANIFEST }, { 'uv.lock': LOCKFILE }],
    ['noRuntime', { ...SHOP, 'pyproject.toml': MANIFEST.replace(/requires.*\n/, '') }, { '.python-version': '3.12\n' }],
    [
      'undeclared',
      { ...SHOP, 'shop/settings.py': 'import os\nKEY = os.environ["STRIPE_API_KEY"]\n' },
      { '.env.example': 'STRIPE_API_KEY=\n' },
    ],
    ['brokenDefinition', { ...SHOP, ...container('pip install -r requirements/dev.txt') }, container('uv sync')],
    ['noDefinition', SHOP, { 'mise.toml': '[tools]\npython = "3.12"\n' }],
  ],
  2.2: [
    [
      'missing',
      { ...SHOP, ...making(TEST, task('build', 'uv build')) },
      guide('Run `git clean -fdX` to reset the checkout.'),
    ],
    ['missing', { ...SHOP, ...making(TEST, task('build', 'uv build')) }, making(...SURFACE)],
    ['missing', SHOP, making(SETUP, ...SURFACE)],
    [
      'scattered',
      { ...SHOP, ...making(task('clean', 'rm -rf dist')), justfile: 'run:\n    flask run\n' },
      making(SETUP, task('run', 'flask run'), task('clean', 'rm -rf dist')),
    ],
    [
      'noPrerequisiteCheck',
      { ...SHOP, ...making(HELP, SETUP, ...SURFACE) },
      { ...making(HELP, CHECKED_SETUP, ...SURFACE), ...SETUP_SCRIPT },
    ],
    [
      'noPrerequisiteCheck',
      { ...SHOP, ...making(SETUP, ...SURFACE) },
      { ...making(HELP, CHECKED_SETUP, ...SURFACE), ...SETUP_SCRIPT },
    ],
    [
      'noHelp',
      { ...SHOP, ...making(CHECKED_SETUP, ...SURFACE), ...SETUP_SCRIPT },
      making(HELP, CHECKED_SETUP, ...SURFACE),
    ],
    [
      'noDoctor',
      { ...SHOP, ...making(HELP, CHECKED_SETUP, ...SURFACE), ...SETUP_SCRIPT },
      {
        ...making(HELP, CHECKED_SETUP, ...SURFACE, task('doctor', './scripts/doctor.sh')),
        'scripts/doctor.sh': DOCTOR,
      },
    ],
  ],
  2.3: [
    ['noReset', SHOP, guide('Run `git clean -fdX` to reset the checkout.')],
    ['noReset', SHOP, making(...SURFACE)],
    ['noFixtures', { ...SHOP, ...making(...SURFACE) }, { ...FIXTURE, ...REGENERATE }],
    [
      'sharedService',
      {
        ...SHOP,
        ...FIXTURE,
        ...REGENERATE,
        'CONTRIBUTING.md': 'The tests require an API key for the payment service.\n',
      },
      { 'CONTRIBUTING.md': 'The tests replay recorded answers. Set `LIVE=1` to call the payment service.\n' },
    ],
    ['noRegeneration', { ...SHOP, ...making(...SURFACE), ...FIXTURE }, REGENERATE],
    [
      'noProvisioning',
      { ...SHOP, ...FIXTURE, ...REGENERATE, ...POSTGRES, 'pyproject.toml': MANIFEST.replace('"flask"', '"psycopg"') },
      {
        'pyproject.toml': MANIFEST.replace('"flask"', '"psycopg", "testcontainers"'),
        'tests/test_store.py': lines(
          'from testcontainers.postgres import PostgresContainer',
          'from shop.store.main import total',
          'def test_store():',
          '    with PostgresContainer("postgres:16"):',
          '        assert total([1]) == 1',
        ),
      },
    ],
  ],
  3.1: [
    ['nothing', UNTESTED, SHOP],
    ['noTests', { ...UNTESTED, ...making(LINT) }, SHOP],
    ['oneLayer', TESTED, SHOP],
    ['together', { ...CODE, ...TESTS, ...making(task('check', 'ruff check .', 'pytest')) }, making(TEST, LINT)],
    ['twoLayers', SHOP, { ...LAYERED, ...LAYERS }],
    ['unexplained', LAYERED, LAYERS],
  ],
  3.2: [
    ['nothingLocal', UNTESTED, { ...making(LINT), ...guide('Run `make lint`.') }],
    ['nothingQuick', TESTED, guide(ONE_TEST)],
    ['noFocus', { ...SHOP, ...making(TEST, LINT, task('format', 'ruff format .')) }, guide(ONE_TEST)],
    ['noFocusOrRepair', SHOP, guide(ONE_TEST, 'Run `ruff format .` to format the code.')],
    ['noRepair', guided(ONE_TEST), guide(ONE_TEST, 'Run `ruff format .` to format the code.')],
  ],
  3.3: [
    ['noChecks', SHOP, guide(AREAS)],
    ['sameChecks', guided(CHECK), guide(CHECK, AREAS)],
    ['noPathRouting', guided(AREAS), ROUTED],
    [
      'noAffectedCommand',
      {
        ...workspace({}),
        ...packaged('a'),
        ...packaged('b'),
        [CI]: job("{ pull_request: { paths: ['packages/a/**'] } }", 'cd packages/a && npm test'),
      },
      workspace({ affected: 'turbo run test --affected' }),
    ],
  ],
  4.1: [
    ['noCheck', TESTED, SHOP],
    ['neverRun', { ...TESTED, 'ruff.toml': '[lint]\nselect = ["E", "F"]\n' }, SHOP],
    ['onlyStandard', SHOP, { ...making(TEST, LINT, AUDIT, BOUNDARIES), ...CONTRACT }],
    ['noSecurity', { ...SHOP, ...making(LINT, BOUNDARIES), ...CONTRACT }, making(LINT, BOUNDARIES, AUDIT)],
    ['nothingSpecific', { ...SHOP, ...making(LINT, AUDIT) }, { ...making(LINT, AUDIT, BOUNDARIES), ...CONTRACT }],
  ],
  4.2: [
    ['noCheck', TESTED, { [CI]: job('pull_request', 'ruff check') }],
    [
      'cannotFail',
      { ...SHOP, [CI]: job('pull_request', 'ruff check || true') },
      { [CI]: job('pull_request', 'ruff check') },
    ],
    [
      'notOnProposals',
      { ...TESTED, '.githooks/pre-commit': '#!/bin/sh\nruff format .\nmypy shop\n' },
      { [CI]: job('pull_request', 'mypy shop') },
    ],
    ['notOnProposals', SHOP, { [CI]: job('pull_request', 'ruff check') }],
  ],
  4.3: [
    ['noCheck', TESTED, making(LINT, task('format', 'ruff format .'))],
    ['noRepair', SHOP, FORMAT],
  ],
  5.1: [
    ['nothing', SHOP, PRE_PUSH],
    ['nothing', SHOP, claude({ permissions: { deny: ['Bash(git push --force:*)'] } })],
    ['agentUnguarded', { ...SHOP, 'CLAUDE.md': CHECK }, claude({ permissions: DENY })],
    ['hooksDecideNothing', { ...SHOP, ...claude(NOTICE) }, claude({ ...NOTICE, permissions: DENY })],
    [
      'allowOnly',
      { ...SHOP, ...claude({ permissions: { allow: ['Bash(make test)'] } }) },
      claude({ permissions: DENY }),
    ],
    [
      'coversNothing',
      { ...SHOP, ...claude({ permissions: { deny: ['Bash(cowsay:*)'] } }) },
      claude({ permissions: DENY }),
    ],
    ['gitHooksOnly', { ...SHOP, '.githooks/pre-commit': '#!/bin/sh\nmake lint\n' }, PRE_PUSH],
  ],
  5.2: [['noValidation', SHOP, { [CI]: job('pull_request', 'make test') }]],
  5.3: [
    [
      'everyPush',
      { ...SHOP, [RELEASE]: job('{ push: { branches: [main] } }', 'kubectl apply -f k8s/') },
      { [RELEASE]: job('workflow_dispatch', 'kubectl apply -f k8s/') },
    ],
    [
      'exposed',
      { ...SHOP, ...making(task('setup', 'psql $(PROD_DATABASE_URL) -f seed.sql')) },
      making(task('setup', 'psql postgres://localhost/shop -f seed.sql')),
    ],
    ['ungated', { ...SHOP, ...making(task('release', 'uv publish')) }, { ...making(TEST), [RELEASE]: ON_TAG }],
    [
      'notIsolated',
      { ...SHOP, [RELEASE]: ON_TAG },
      { [RELEASE]: ON_TAG.replace('    steps:', '    environment: release\n    steps:') },
    ],
    [
      'notIsolated',
      { ...SHOP, [RELEASE]: ON_TAG },
      {
        'RELEASING.md':
          '# Releasing\n\n## Rollback\n\nTo roll back a release, yank it and publish the previous tag again.\n',
      },
    ],
    [
      'promptsOff',
      { ...SHOP, [RELEASE]: ON_TAG, ...claude({ permissions: { defaultMode: 'bypassPermissions' } }) },
      claude({}),
    ],
    ['promptsOff', { ...SHOP, ...claude({ permissions: { defaultMode: 'bypassPermissions' } }) }, claude({})],
  ],
};
