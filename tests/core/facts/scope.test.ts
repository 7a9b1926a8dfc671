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

test('a test runner’s own settings can leave a package out, unless the command chooses', async () => {
  const tested = (files, command) => forEach({ ...files, [CI]: workflow([command]) }, isTestedInCi);
  const table = `${uv.files['pyproject.toml']}[tool.pytest.ini_options]\ntestpaths = ["packages/web/tests"]\n`;
  for (const settings of [{ 'pyproject.toml': table }, { 'pytest.ini': '[pytest]\ntestpaths =\n  packages/web\n' }]) {
    assert.equal(await tested({ ...uv.files, ...settings }, 'uv run pytest -q'), [false, true]);
    assert.equal(await tested({ ...uv.files, ...settings }, 'pytest packages'), [true, true]);
  }
  for (const paths of ['packages/*/tests', 'gone']) {
    assert.equal(await tested({ ...uv.files, 'pytest.ini': `[pytest]\ntestpaths = ${paths}\n` }, 'pytest'), [
      true,
      true,
    ]);
  }

  const crates = { ...cargo.files, 'Cargo.toml': `${cargo.files['Cargo.toml']}default-members = ["packages/web"]\n` };
  assert.equal(await tested(crates, 'cargo test'), [false, true]);
  assert.equal(await tested(crates, 'cargo test --workspace'), [true, true]);
  assert.equal(await tested(crates, 'cargo test -p shop-api'), [true, false]);
  const linted = { ...crates, [CI]: workflow(['cargo clippy -- -D warnings']) };
  assert.equal(await forEach(linted, toolsIn), [[], ['cargo clippy']]);
  const dependent = '[package]\nname = "shop-web"\n[dependencies]\nshop-api = { path = "../api" }\n';
  assert.equal(await forEach({ ...linted, 'packages/web/Cargo.toml': dependent }, toolsIn), [
    ['cargo clippy'],
    ['cargo clippy'],
  ]);
});

test('the globs of lefthook and lint-staged can leave a package out', async () => {
  const lefthook = (run, ...globs) => ({
    'lefthook.yml': `pre-commit:\n  jobs:\n${globs.map((glob) => `    - glob: "${glob}"\n      run: ${run}\n`).join('')}`,
  });
  const staged = (name, text) => ({ '.husky/pre-commit': 'npx lint-staged\n', [name]: text });
  const isLinted = ({ checks }) => checks.all.some(({ title, stage }) => title === 'eslint' && stage === 'hook');
  const linted = (files) => forEach({ ...npm.files, ...files }, isLinted);
  for (const [glob, expected] of [
    ['packages/web/**/*.js', [false, true]],
    ['packages/{web,admin}/**', [false, true]],
    ['*.{js,ts}', [true, true]],
    ['*.vue', [false, false]],
    ['*.(js|ts)', [true, true]],
  ]) {
    assert.equal(await linted(lefthook('eslint', glob)), expected, glob);
    assert.equal(await linted(staged('.lintstagedrc.json', JSON.stringify({ [glob]: 'eslint' }))), expected, glob);
    const code = `export default { '${glob}': ['prettier --write', 'eslint'] };\n`;
    assert.equal(await linted(staged('lint-staged.config.js', code)), expected, glob);
  }
  const shared = { Makefile: 'lint:\n\teslint\n', ...lefthook('make lint', 'packages/web/*', 'packages/api/*') };
  assert.equal(await linted(shared), [true, true]);
});

test('a build plugin counts for the modules that declare or inherit it', async () => {
  const { maven, gradle } = MONOREPOS;
  const isChecked = ({ checks }) => checks.all.some(({ title }) => title.startsWith('checkstyle'));
  const checked = (files, command) => forEach({ ...files, [CI]: workflow([command]) }, isChecked);
  const pom = (name, more) => ({
    [`packages/${name}/pom.xml`]: `<project><artifactId>${name}</artifactId>${more}</project>`,
  });
  const goal = '<executions><execution><goals><goal>check</goal></goals></execution></executions>';
  const plugin = `<build><plugins><plugin><artifactId>maven-checkstyle-plugin</artifactId>${goal}</plugin></plugins></build>`;
  const inWeb = { ...maven.files, ...pom('web', plugin) };
  assert.equal(await checked(inWeb, 'mvn verify'), [false, true]);
  for (const more of [plugin, '<parent><artifactId>web</artifactId></parent>']) {
    assert.equal(await checked({ ...inWeb, ...pom('api', more) }, 'mvn verify'), [true, true]);
  }

  const applied = "apply plugin: 'checkstyle'\n";
  const ofWeb = { ...gradle.files, 'packages/web/build.gradle': applied };
  assert.equal(await checked(ofWeb, 'gradle check'), [false, true]);
  for (const path of ['packages/api/build.gradle', 'build.gradle', 'gradle/style.gradle']) {
    assert.equal(await checked({ ...ofWeb, [path]: applied }, 'gradle check'), [true, true]);
  }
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
