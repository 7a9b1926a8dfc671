import { list } from '../../catalog/tools/rows.js';

/** Where a rule tool keeps its settings. */
export interface ToolConfig {
  title: string;
  /** The ordinary way to check with it. */
  command: string;
  files: readonly string[];
  /** Each is `file:key`, for settings inside a shared file. Dots separate the keys of JSON and TOML. */
  sections: readonly string[];
  /** The names that a call of it, or of something that runs it, holds. */
  names: readonly string[];
  servesEditors: boolean;
}

function tool(title: string, command: string, places: string, { also = '', servesEditors = false } = {}): ToolConfig {
  const all = list(places);
  return {
    title,
    command,
    files: all.filter((place) => !place.includes(':')),
    sections: all.filter((place) => place.includes(':')),
    names: [title.toLowerCase(), ...list(also)],
    servesEditors,
  };
}

const variants = (stem: string, endings: string): string =>
  list(endings)
    .map((ending) => `${stem}.${ending}`)
    .join(',');
const rc = (name: string): string =>
  [
    `.${name}rc`,
    variants(`.${name}rc`, 'json, yml, yaml, js, cjs, mjs'),
    variants(`${name}.config`, 'js, cjs, mjs, ts, mts'),
  ].join(',');

const EDITORS = { servesEditors: true };

export const TOOL_CONFIGS: readonly ToolConfig[] = [
  tool('ESLint', 'eslint .', `${rc('eslint')}, package.json:eslintConfig`, {
    also: 'next, ng, nx, react-scripts, vue-cli-service, expo, xo, gts, craco, aegir, kcd-scripts, grunt, gulp',
  }),
  tool('Biome', 'biome ci', 'biome.json, biome.jsonc', { also: 'ultracite' }),
  tool('oxlint', 'oxlint', '.oxlintrc.json, .oxlintrc.jsonc', { also: 'ultracite, vp' }),
  tool('Stylelint', 'stylelint "**/*.css"', `${rc('stylelint')}, package.json:stylelint`, { also: 'umi' }),
  tool('Prettier', 'prettier --check .', `${rc('prettier')}, package.json:prettier`, EDITORS),
  tool('dprint', 'dprint check', 'dprint.json, .dprint.json, dprint.jsonc', EDITORS),
  tool('dependency-cruiser', 'depcruise src', variants('.dependency-cruiser', 'js, cjs, mjs, json'), {
    also: 'depcruise',
  }),
  tool('Ruff', 'ruff check', 'ruff.toml, .ruff.toml, pyproject.toml:tool.ruff', { also: 'hatch, rye' }),
  tool('Flake8', 'flake8', '.flake8, setup.cfg:flake8, tox.ini:flake8'),
  tool('Pylint', 'pylint .', '.pylintrc, pylintrc, pyproject.toml:tool.pylint'),
  tool('mypy', 'mypy .', 'mypy.ini, .mypy.ini, pyproject.toml:tool.mypy, setup.cfg:mypy'),
  tool('Pyright', 'pyright', 'pyrightconfig.json, pyproject.toml:tool.pyright', EDITORS),
  tool('ty', 'ty check', 'ty.toml, pyproject.toml:tool.ty', EDITORS),
  tool('Black', 'black --check .', 'pyproject.toml:tool.black', EDITORS),
  tool('isort', 'isort --check .', '.isort.cfg, pyproject.toml:tool.isort, setup.cfg:isort', EDITORS),
  tool('Bandit', 'bandit -r .', '.bandit, pyproject.toml:tool.bandit'),
  tool('import-linter', 'lint-imports', '.importlinter, pyproject.toml:tool.importlinter', { also: 'lint-imports' }),
  tool('golangci-lint', 'golangci-lint run', variants('.golangci', 'yml, yaml, toml, json'), { also: 'golangci' }),
  tool(
    'Clippy',
    'cargo clippy -- -D warnings',
    'clippy.toml, .clippy.toml, Cargo.toml:lints.clippy, Cargo.toml:workspace.lints.clippy',
  ),
  tool('rustfmt', 'cargo fmt --check', 'rustfmt.toml, .rustfmt.toml', { also: 'fmt', ...EDITORS }),
  tool('cargo-deny', 'cargo deny check', 'deny.toml, .deny.toml', { also: 'deny' }),
  tool('Checkstyle', 'checkstyle', 'checkstyle.xml, pom.xml:maven-checkstyle-plugin', EDITORS),
  tool('SpotBugs', 'mvn spotbugs:check', 'pom.xml:spotbugs-maven-plugin', EDITORS),
  tool('PMD', 'mvn pmd:check', 'pom.xml:maven-pmd-plugin', EDITORS),
  tool('detekt', 'detekt', 'detekt.yml, detekt-config.yml', EDITORS),
  tool('scalafmt', 'scalafmt --check', '.scalafmt.conf', EDITORS),
  tool('StyleCop', 'dotnet build -warnaserror', 'stylecop.json, .globalconfig', EDITORS),
  tool('RuboCop', 'bundle exec rubocop', '.rubocop.yml', { also: 'standardrb, pronto' }),
  tool('standardrb', 'bundle exec standardrb', '.standard.yml', { also: 'standard' }),
  tool('PHPStan', 'vendor/bin/phpstan analyse', 'phpstan.neon, phpstan.neon.dist, phpstan.dist.neon', {
    also: 'grumphp',
  }),
  tool('Psalm', 'vendor/bin/psalm', 'psalm.xml, psalm.xml.dist', { also: 'grumphp' }),
  tool('phpcs', 'vendor/bin/phpcs', 'phpcs.xml, phpcs.xml.dist, .phpcs.xml, .phpcs.xml.dist', { also: 'grumphp' }),
  tool('PHP-CS-Fixer', 'vendor/bin/php-cs-fixer check', '.php-cs-fixer.php, .php-cs-fixer.dist.php', EDITORS),
  tool('Pint', 'vendor/bin/pint --test', 'pint.json', EDITORS),
  tool('Credo', 'mix credo', '.credo.exs', { also: 'check' }),
  tool('mix format', 'mix format --check-formatted', '.formatter.exs', EDITORS),
  tool('clang-tidy', 'run-clang-tidy', '.clang-tidy', EDITORS),
  tool('clang-format', 'clang-format --dry-run --Werror', '.clang-format, _clang-format', EDITORS),
  tool('SwiftLint', 'swiftlint', '.swiftlint.yml', EDITORS),
  tool('SwiftFormat', 'swiftformat --lint .', '.swiftformat', EDITORS),
  tool('swift-format', 'swift format lint -r .', '.swift-format', EDITORS),
  tool('dart analyze', 'dart analyze', 'analysis_options.yaml', { also: 'analyze', ...EDITORS }),
  tool('ShellCheck', 'shellcheck', '.shellcheckrc', EDITORS),
  tool('markdownlint', 'markdownlint .', variants('.markdownlint', 'json, jsonc, yml, yaml'), EDITORS),
  tool('yamllint', 'yamllint .', '.yamllint, .yamllint.yml, .yamllint.yaml', EDITORS),
  tool('hadolint', 'hadolint Dockerfile', '.hadolint.yml, .hadolint.yaml', EDITORS),
  tool('TFLint', 'tflint', '.tflint.hcl'),
  tool('Gitleaks', 'gitleaks git', '.gitleaks.toml', { also: 'betterleaks' }),
];

/** Services and bundles that run whichever linters they find configured. */
export const LINT_SERVICES =
  list(`.codeclimate.yml, .hound.yml, .deepsource.toml, .codacy.yml, .codacy.yaml, .stickler.yml,
  .scrutinizer.yml, .mega-linter.yml, .trunk/trunk.yaml, .qlty/qlty.toml, .coderabbit.yaml, .arclint,
  .lintrunner.toml`);
export const LINT_BUNDLES = list('super-linter, megalinter, trunk, lint-action, pants, qlty, lintrunner, treefmt');
