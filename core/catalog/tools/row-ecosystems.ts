// The ecosystems of programs that are known by a row alone, by the first word of their command.

/** They work on one language only. Any other may work on any. */
export const BOUND_PROGRAMS: Readonly<Record<string, string>> = {
  javascript: 'knip xo standard vitest jest mocha ava npm pnpm yarn changeset changesets/action',
  python: 'basedpyright pip-audit unittest twine hatch pypa/gh-action-pypi-publish',
  go: 'gofumpt goimports govulncheck gotestsum goreleaser',
  rust: 'cross rustc',
  jvm: 'mvn gradle sbt junit javac errorprone',
  dotnet: 'dotnet',
  ruby: 'brakeman rspec rails gem',
  php: 'phpunit pest composer',
  elixir: 'mix',
  swift: 'swift',
  dart: 'dart flutter',
  c: 'cppcheck',
};

/** They run tests in one language only, whatever else they work on. */
export const TEST_RUNNERS: Readonly<Record<string, string>> = {
  javascript: 'vitest jest bun mocha jasmine tap tape uvu ava deno node tsx playwright cypress karma ng react-scripts',
  python: 'unittest nose2 nosetests hatch manage.py',
  go: 'go gotestsum ginkgo',
  rust: 'cargo cross',
  jvm: 'mvn gradle junit failsafe sbt',
  dotnet: 'dotnet',
  ruby: 'rspec rails minitest',
  php: 'phpunit pest paratest artisan',
  elixir: 'mix',
  swift: 'swift',
  dart: 'dart flutter',
  zig: 'zig',
  terraform: 'terraform',
};
