/** What published hooks run, for those whose id is not the program's name. */
const HOOKS_BY_COMMAND: Readonly<Record<string, readonly string[]>> = {
  'ruff check': ['ruff', 'ruff-check'],
  'ruff format': ['ruff-format'],
  'ty check': ['ty'],
  'pyrefly check': ['pyrefly-check', 'pyrefly-typecheck'],
  'uv lock --check': ['uv-lock'],
  'poetry check': ['poetry-check'],
  'poetry check --lock': ['poetry-lock'],
  'pdm lock --check': ['pdm-lock-check'],
  'lint-imports': ['import-linter'],
  'tach check': ['tach'],
  'safety check': ['python-safety-dependencies-check'],
  'autopep8 --in-place': ['autopep8'],
  'yapf --in-place': ['yapf'],
  'djlint --reformat': ['djlint-reformat', 'djlint-reformat-django', 'djlint-reformat-jinja'],
  'prettier --write': ['prettier'],
  'biome check --write': ['biome-check'],
  'biome ci': ['biome-ci'],
  'biome format --write': ['biome-format'],
  'biome lint --write': ['biome-lint'],
  'markdownlint --fix': ['markdownlint-fix'],
  'dprint fmt': ['dprint'],
  'golangci-lint run --fix': ['golangci-lint', 'golangci-lint-full'],
  'golangci-lint run': ['golangci-lint-mod', 'golangci-lint-repo-mod'],
  'golangci-lint fmt': ['golangci-lint-fmt'],
  'gofmt -w': ['go-fmt', 'go-fmt-repo', 'gofmt', 'pretty-format-golang'],
  'gofumpt -w': ['go-fumpt', 'gofumpt'],
  'goimports -w': ['go-imports', 'go-imports-repo'],
  'go vet ./...': ['go-vet', 'go-vet-mod', 'go-vet-repo-mod'],
  'go test ./...': ['go-unit-tests', 'go-test-mod', 'go-test-repo-mod', 'go-test-pkg'],
  'go build ./...': ['go-build', 'go-build-mod', 'go-build-repo-mod'],
  'go mod tidy': ['go-mod-tidy', 'go-mod-tidy-repo'],
  staticcheck: ['go-staticcheck-mod', 'go-staticcheck-repo-mod'],
  gosec: ['go-sec-mod', 'go-sec-repo-mod'],
  'cargo fmt': ['fmt', 'cargo-fmt', 'rustfmt', 'pretty-format-rust'],
  'cargo clippy': ['clippy', 'cargo-clippy'],
  'cargo check': ['cargo-check'],
  'cargo test': ['cargo-test'],
  'cargo deny check': ['cargo-deny'],
  'rubocop --autocorrect': ['rubocop'],
  'clang-format -i': ['clang-format'],
  'cmake-format -i': ['cmake-format'],
  'swift-format --in-place': ['swift-format'],
  'dart format': ['dart-format', 'flutter-format'],
  'dart analyze': ['dart-analyze', 'flutter-analyze'],
  'dotnet format': ['dotnet-format'],
  'mix format': ['mix-format'],
  'zig fmt': ['zig-fmt'],
  'java-format apply': ['pretty-format-java', 'google-java-format'],
  'ktlint --format': ['pretty-format-kotlin'],
  'php-cs-fixer fix': ['php-cs-fixer'],
  'shfmt -w': ['shfmt'],
  'taplo format': ['taplo-format'],
  'taplo lint': ['taplo-lint'],
  'sqlfluff lint': ['sqlfluff-lint'],
  'sqlfluff fix': ['sqlfluff-fix'],
  'buf lint': ['buf-lint'],
  'buf breaking': ['buf-breaking'],
  'buf format -w': ['buf-format'],
  'buf generate': ['buf-generate'],
  'terraform fmt': ['terraform_fmt', 'terraform-fmt'],
  'terraform validate': ['terraform_validate', 'terraform-validate'],
  tflint: ['terraform_tflint'],
  tfsec: ['terraform_tfsec'],
  checkov: ['terraform_checkov', 'checkov_diff'],
  'trivy config': ['terraform_trivy', 'trivyconfig'],
  'helm lint': ['helmlint'],
  'check-jsonschema': ['check-github-workflows', 'check-github-actions', 'check-dependabot', 'check-readthedocs'],
  'typos --write-changes': ['typos'],
  'gitleaks git': ['gitleaks'],
  'trufflehog git': ['trufflehog'],
  'detect-secrets-hook': ['detect-secrets'],
  'git-secrets --scan': ['git-secrets'],
  'ggshield secret scan': ['ggshield', 'ggshield-push'],
  talisman: ['talisman-commit', 'talisman-push'],
  'semgrep scan': ['semgrep', 'semgrep-ci'],
};

const COMMAND_OF_HOOK = new Map(
  Object.entries(HOOKS_BY_COMMAND).flatMap(([command, ids]) => ids.map((id) => [id, command] as const)),
);

/** Endings that only say how the same tool is installed. */
const PACKAGING = /-(?:docker|system|conda|src|jupyter|py)$/;

/** Published hooks that read the commit message unless told otherwise. */
export const MESSAGE_HOOKS: readonly string[] = ['commitizen', 'commitlint', 'conventional-pre-commit', 'gitlint'];

/** The call that a published hook stands for. An unknown one stands for the program of its name. */
export function commandOfHook(id: string): string[] {
  const plain = id.replace(PACKAGING, '');
  return (COMMAND_OF_HOOK.get(plain) ?? plain).split(' ');
}
