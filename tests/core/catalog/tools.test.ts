import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createToolMatcher } from '../../../core/catalog/tools/match.js';
import { TOOLS } from '../../../core/catalog/tools/table.js';
import { factsOf } from '../../support/facts.js';

/** The verdict as words: the effects, then the layer, `focused` and `advisory`. */
async function verdictOn(line, { files = {}, env = {}, directory = '', rows = TOOLS } = {}) {
  const match = createToolMatcher(rows, (await factsOf(files)).files);
  const { effects = [], layer, focused, advisory } = match({ argv: line.split(' '), env, directory }) ?? {};
  return [...effects, layer, focused && 'focused', advisory && 'advisory'].filter(Boolean).join(' ');
}

function table(name, verdicts, options = {}) {
  test(name, async () => {
    for (const [line, expected] of Object.entries(verdicts)) assert.is(await verdictOn(line, options), expected, line);
  });
}

table('finds a program however it is spelled', {
  './vendor/bin/phpunit': 'test',
  'bin/rubocop': 'lint',
  '.\\gradlew.bat test': 'test',
  'clang-format-18 --dry-run -Werror a.c': 'format-check',
  'golang.org/x/vuln/cmd/govulncheck@latest ./...': 'dependency-audit',
  'python3.12 -m pytest': 'test',
  'python manage.py makemigrations --check': 'migration-check',
  'php -d memory_limit=1G vendor/bin/phpstan analyse': 'type-check',
  'someone/eslint': '',
  constructor: '',
  __proto__: '',
});

table('reads a task by its verb, and not by the source set that ends its name', {
  'gradle checkstyleTest': 'lint',
  'gradle assembleAndroidTest': 'build',
  'gradle integrationTest': 'test integration',
});

table('takes every word of an excluding list as excluded', {
  'jest --testPathIgnorePatterns=a b integration': 'test',
  'jest --testPathIgnorePatterns a b.test.js': 'test',
  'jest --testPathIgnorePatterns=a --ci integration': 'test integration',
});

table('knows installs, uploads, device clouds and the scanners of Azure Pipelines', {
  'vp install': 'install',
  'saucelabs/saucectl-run-action': 'test end-to-end',
  'python setup.py sdist upload': 'publish',
  'python setup.py sdist': 'build',
  CredScan: 'secret-scan advisory',
  CodeQL3000Finalize: 'sast advisory',
});

const configurePresets = [
  { name: 'strict', cacheVariables: { SHOP_WARNINGS_AS_ERRORS: true } },
  { name: 'ci', inherits: ['strict', 'ci'] },
  { name: 'lax', inherits: 'strict', cacheVariables: { SHOP_WARNINGS_AS_ERRORS: 'OFF' } },
];

table(
  'finds warnings as errors in CMake options and presets',
  {
    'cmake --preset ci': 'build strict-compile',
    'cmake --preset lax': 'build',
    'cmake -DSHOP_WERROR=ON .': 'build strict-compile',
    'cmake -DSHOP_WERROR=OFF .': 'build',
  },
  { files: { 'CMakePresets.json': JSON.stringify({ configurePresets }) } },
);

table('passes over flags between subcommands, but not over other words', {
  'cargo +nightly --locked clippy': 'lint',
  'docker compose -f dev.yml down': 'reset',
  'kubectl -n shop apply -f .': 'deploy',
  'cargo hack --each-feature clippy': 'lint',
  'cargo install clippy': '',
  'go get test': '',
});

table('asking about a tool or installing one proves nothing', {
  'eslint --version': '',
  'pytest --help': '',
  'gitleaks version': '',
  'go install honnef.co/go/tools/cmd/staticcheck@latest': '',
  'npm install -g eslint': '',
  'pytest --collect-only': '',
  'cargo test --no-run': '',
  'goreleaser/goreleaser-action --install-only=true': '',
  'helm upgrade shop chart --version 2': 'deploy',
});

table('tells checking from fixing', {
  'prettier --check .': 'format-check',
  'prettier --write .': 'fix',
  'prettier a.js': '',
  'black .': 'fix',
  'ruff format --check': 'format-check',
  'ruff check --fix': 'lint fix',
  'cargo fmt --all -- --check': 'format-check',
  'dotnet format --verify-no-changes': 'format-check',
  'mix format --check-formatted': 'format-check',
  'dart format --set-exit-if-changed .': 'format-check',
  'zig fmt --check src': 'format-check',
  'swift format lint -r .': 'format-check',
  'pint --test': 'format-check',
  'npm audit fix': '',
});

table('knows the layer and the reach of tests', {
  'pytest tests/test_cart.py::test_total': 'test focused',
  'pytest tests/integration': 'test integration',
  'pytest --ignore tests/e2e': 'test',
  'vitest run --config vitest.config.ts': 'test',
  'node --test test/*.js': 'test',
  'playwright test': 'test end-to-end',
  'go test -run TestCart ./...': 'test focused',
  'go test -run=^$ -fuzz FuzzCart': 'test fuzz',
  'cargo test totals': 'test focused',
  'cargo test -p cart --features all': 'test',
  'gradle :cart:integrationTest': 'test integration',
  'mvn test -Dtest=CartTest': 'test focused',
  'jest -u': 'test snapshot-update',
});

table('merges the goals of a build tool', {
  'mvn -B verify': 'build test',
  'mvn package -DskipTests': 'build',
  'mvn package -DskipTests=false': 'build test',
  'gradle build -x test': 'build',
  'gradle spotlessApply': 'fix',
  'gradle publishToMavenLocal': 'build',
  'mvn org.owasp:dependency-check-maven:9.0.0:check': 'dependency-audit',
});

table('tells a rehearsal from a release', {
  'npm publish': 'publish',
  'npm publish --dry-run': 'dry-run',
  'kubectl apply --dry-run=none -f .': 'deploy',
  'terraform plan': 'dry-run',
  'terraform apply -destroy': 'destroy',
  'docker/build-push-action --push=false': 'build',
  'docker/build-push-action --push=true': 'build publish',
  'aws s3 sync dist s3://site': 'publish',
  'aws s3 cp s3://site/a .': '',
});

table('knows which checks exit 0 whatever they find', {
  'gofmt -l .': 'format-check advisory',
  'flake8 --exit-zero': 'lint advisory',
  'trivy fs .': 'dependency-audit advisory',
  'trivy fs --exit-code 1 .': 'dependency-audit',
  'semgrep ci': 'sast',
  'github/codeql-action/analyze': 'sast advisory',
  'github/codeql-action/init': '',
  'cargo deny check licenses': 'lint',
});

test('reads variables that update snapshots or deny warnings', async () => {
  assert.is(await verdictOn('go test ./...', { env: { UPDATE_GOLDEN: '1' } }), 'test snapshot-update');
  assert.is(await verdictOn('cargo test', { env: { INSTA_UPDATE: 'no' } }), 'test');
  assert.is(await verdictOn('cargo build', { env: { RUSTFLAGS: '-D warnings' } }), 'build strict-compile');
  assert.is(await verdictOn('black .', { env: { PRE_COMMIT: '1' } }), 'fix format-check');
});

table(
  'follows tsconfig files, around a circle too',
  { 'tsc -p app': 'build type-check', 'tsc -p loose.json': 'build', 'tsc --noEmit -p loose.json': 'type-check' },
  {
    files: {
      'app/tsconfig.json': '{ "extends": "../base" }',
      'base.json': '{ "compilerOptions": { "strict": true, }, }',
      'loose.json': '{ "extends": "./loose.json" }',
    },
  },
);

table(
  "finds security rules in a linter's settings",
  { 'golangci-lint run': 'lint sast', 'ruff check': 'lint sast', 'eslint .': 'lint sast' },
  {
    files: {
      '.golangci.yml': 'linters:\n  enable: [gosec]\n',
      'pyproject.toml': '[tool.ruff.lint]\nextend-select = ["S"]\n',
      'eslint.config.js': "import security from 'eslint-plugin-security';\n",
    },
  },
);

table(
  'is not misled by rules that are off',
  { 'golangci-lint run': 'lint', 'ruff check': 'lint', 'eslint .': 'lint' },
  {
    files: {
      '.golangci.yml': 'linters:\n  default: all\n  disable: [gosec]\n',
      'ruff.toml': '[lint]\nselect = ["SIM"]\n',
      'eslint.config.js':
        "// eslint-plugin-security\nexport default [{ rules: { 'no-restricted-imports': 'off' } }];\n",
    },
  },
);

table(
  'knows the targets of a generated Makefile',
  { 'make -j 4': 'build', 'make check V=1': 'test', 'make manual': '' },
  { files: { 'Makefile.am': 'TESTS = run\n' } },
);

test('no row is hidden by an earlier one', async () => {
  const plain = TOOLS.flatMap((entry) => entry.rows ?? entry).map(({ command, flags }, index) => ({
    command,
    flags,
    effects: [`row ${index}`],
  }));
  const match = createToolMatcher(plain, (await factsOf({})).files);
  const hidden = plain.flatMap(({ command, flags = [], effects }) =>
    [command].flat().filter((name) => {
      const argv = [name, ...flags.slice(0, 1)].join(' ').split(' ');
      return match({ argv, env: {}, directory: '' })?.effects[0] !== effects[0];
    }),
  );
  assert.equal(hidden, []);
});

test('a row that stands for itself ends', async () => {
  const rows = [{ command: 'loop', effects: ['lint'], standsFor: ({ argv }) => argv }];
  assert.is(await verdictOn('loop', { rows }), 'lint');
});

test.run();
