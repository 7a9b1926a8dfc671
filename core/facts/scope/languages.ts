import { wordsOf } from '../../text.js';
import type { Ecosystem } from '../projects/types.js';

/** Tools that work on one language only, by the first word of their name. Any other may work on any. */
const BOUND_TOOLS: Partial<Record<Ecosystem, string>> = {
  javascript:
    'eslint oxlint tsc tsgo vue-tsc knip xo standard vitest jest mocha ava npm pnpm yarn changeset changesets/action',
  python: `ruff flake8 pylint black isort mypy pyright basedpyright ty pyrefly bandit pip-audit pytest unittest twine
    uv poetry pdm hatch pypa/gh-action-pypi-publish`,
  go: 'go gofmt gofumpt goimports golangci-lint staticcheck gosec govulncheck gotestsum goreleaser',
  rust: 'cargo cross rustc rustfmt',
  jvm: 'mvn gradle sbt junit javac errorprone checkstyle pmd spotbugs ktlint detekt',
  dotnet: 'dotnet',
  ruby: 'rubocop standardrb brakeman rspec rails gem',
  php: 'phpstan psalm phpcs php-cs-fixer pint phpunit pest composer',
  elixir: 'mix',
  swift: 'swift swiftlint swiftformat',
  dart: 'dart flutter',
  c: 'clang-tidy cppcheck',
};

const LANGUAGES = new Map(
  Object.entries(BOUND_TOOLS).flatMap(([language, tools]) => wordsOf(tools).map((tool) => [tool, language] as const)),
);

export const languageOfTool = (tool: string): string | undefined => LANGUAGES.get(tool.split(' ', 1)[0] ?? '');
