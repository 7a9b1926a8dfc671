import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { findEmptyChecks } from '../../../rules/fast-feedback/empty-check/empty-checks.js';
import { factsOf } from '../../support/facts.js';
import { MONOREPOS, workflow } from '../../support/monorepos.js';

const CI = '.github/workflows/ci.yml';
const { npm, cargo, uv } = MONOREPOS;

/** What `read` gives for `packages/api`, then for `packages/web`. */
const forEach = (files, read) =>
  Promise.all(['api', 'web'].map(async (name) => read(await factsOf(files, { scope: `packages/${name}` }))));

const isTestedInCi = ({ validation }) => validation.runs.some(({ command, tests }) => command.preMerge && tests);
const toolsIn = ({ checks }) => checks.all.map(({ title }) => title);

for (const [tool, { files, all, web }] of Object.entries(MONOREPOS)) {
  test(`${tool}: a job for all packages covers each`, async () => {
    assert.equal(await forEach({ ...files, [CI]: workflow([all]) }, isTestedInCi), [true, true]);
  });
  for (const command of web) {
    test(`${tool}: \`${command}\` covers that package alone`, async () => {
      const seen = await forEach({ ...files, [CI]: workflow([command]) }, (facts) => [
        isTestedInCi(facts),
        facts.ci.jobs.length,
      ]);
      assert.equal(seen, [
        [false, 0],
        [true, 1],
      ]);
    });
  }
}

test('a job that a package’s changes do not start is not its job', async () => {
  for (const filter of ["    paths: ['packages/web/**', package.json]\n", "    paths-ignore: ['packages/api/**']\n"]) {
    assert.equal(await forEach({ ...npm.files, [CI]: workflow([npm.all], filter) }, isTestedInCi), [false, true]);
  }
});

test('a linter counts where it is aimed, and a settings file is no aim', async () => {
  const lint = (command) =>
    forEach({ ...npm.files, 'packages/web/rules.js': 'x', 'scripts/a.js': 'x', [CI]: workflow([command]) }, toolsIn);
  assert.equal(await lint('npx eslint packages/web'), [[], ['eslint']]);
  assert.equal(await lint('npx eslint scripts/'), [[], []]);
  assert.equal(await lint('npx eslint --config packages/web/rules.js'), [['eslint'], ['eslint']]);
  assert.equal(await lint('npx eslint "packages/*/src"'), [['eslint'], ['eslint']]);
});

test('a tool for another language does not count', async () => {
  const files = {
    'Cargo.toml': '[workspace]\nmembers = ["packages/api"]\n',
    'packages/api/Cargo.toml': '[package]\nname = "api"\n',
    'packages/web/package.json': '{"name":"web"}',
    [CI]: workflow(['cargo clippy -- -D warnings', 'npx eslint .']),
  };
  assert.equal(await forEach(files, toolsIn), [['cargo clippy'], ['eslint']]);
  assert.equal(await forEach(files, ({ projects }) => projects.all.map(({ ecosystem }) => ecosystem)), [
    ['rust', 'rust'],
    ['javascript'],
  ]);
});

test('root hooks are inherited, less those whose files are a sibling’s', async () => {
  const hook = (id, more) => `      - id: ${id}\n        entry: ${id}\n        language: system\n${more}`;
  const config = `repos:\n  - repo: local\n    hooks:\n${hook('flake8', '')}${hook('mypy', '        files: ^packages/(web|admin)/\n')}`;
  assert.equal(await forEach({ ...uv.files, '.pre-commit-config.yaml': config }, toolsIn), [
    ['flake8'],
    ['flake8', 'mypy'],
  ]);
});

test('a sibling’s release path is not inherited', async () => {
  const release = workflow(['cargo publish -p shop-web']).replace('pull_request:', "push:\n    tags: ['v*']");
  assert.equal(await forEach({ ...cargo.files, [CI]: release }, ({ release }) => release.paths.length), [0, 1]);
});

test('a package’s README is guidance for that package only', async () => {
  const files = {
    ...npm.files,
    'README.md': '# Shop\n',
    'packages/api/README.md': '## Development\n\n```sh\nnpm test\n```\n',
  };
  const spelled = ({ commands }) =>
    commands.all.filter(({ origin }) => origin === 'guidance').map(({ directory, resolves }) => [directory, resolves]);
  assert.equal(await forEach(files, spelled), [[['packages/api', true]], []]);
  assert.equal(spelled(await factsOf(files)), []);
});

test('a sibling’s tests do not count, and tests above count for the package that they import', async () => {
  const { 'packages/api/tests/test_one.py': _, ...files } = uv.files;
  const ci = { [CI]: workflow(['uv run pytest']) };
  assert.equal(await forEach({ ...files, ...ci }, isTestedInCi), [false, true]);
  const above = (module) => ({
    ...files,
    ...ci,
    'tests/test_it.py': `from ${module} import one\n\ndef test_it():\n    assert one() == 1\n`,
  });
  assert.equal(await forEach(above('shop_api'), isTestedInCi), [true, true]);
  assert.equal(await forEach(above('shop_web'), isTestedInCi), [false, true]);
});

test('leaving out a sibling’s steps does not make a job look empty', async () => {
  const files = { ...npm.files, [CI]: workflow(['echo testing', 'npm test -w @shop/web']).replace('check:', 'test:') };
  assert.equal(await forEach(files, findEmptyChecks), [[], []]);
});

test('a side project that is scored by itself has its commands', async () => {
  const site = { name: 'site', scripts: { lint: 'eslint .' }, dependencies: { '@docusaurus/core': '3' } };
  const files = { ...cargo.files, 'docs/package.json': JSON.stringify(site), 'docs/a.js': 'x' };
  assert.equal(toolsIn(await factsOf(files)), []);
  assert.equal(toolsIn(await factsOf(files, { scope: 'docs' })), ['eslint']);
});

test.run();
