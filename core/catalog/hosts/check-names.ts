// The host gives only the name of a check, so what it does has to be told from that.

import { wordSet } from '../../text.js';
import { CI_SYSTEMS } from '../ci/table.js';
import { wordsInName } from '../tests/layers.js';
import { HOSTS } from './table.js';

/** These validate nothing, whatever else the name holds: paperwork, previews and reviews by a model. */
const NOT_VALIDATION = wordSet(
  'cla dco label labels labeler title semantic commitlint changelog changeset wip stale triage assign welcome ' +
    'preview deploy vercel netlify readthedocs docs documentation review reviewer coderabbit copilot claude bugbot',
);

const RULE = wordSet(
  'lint linter linting format formatting fmt style typecheck types tsc mypy pyright eslint biome prettier ruff ' +
    'clippy rustfmt golangci vet rubocop phpstan checkstyle spotless shellcheck precommit',
);
const SECURITY = wordSet('codeql semgrep snyk gitleaks gitguardian trivy bandit zizmor govulncheck security sast');
const TESTS = new Set([
  ...wordSet('test tests spec unit integration e2e pytest jest vitest build ci verify validate pipelines'),
  // A host's name stands in the names of its other checks too.
  ...CI_SYSTEMS.map(({ id }) => id).filter((id) => !HOSTS.some((host) => host.id === id)),
]);
const COVERAGE = wordSet('coverage codecov coveralls');

type CheckKind = 'validation' | 'rule' | 'security' | 'coverage';

const WORDS: Record<CheckKind, readonly ReadonlySet<string>[]> = {
  validation: [RULE, TESTS],
  rule: [RULE],
  security: [SECURITY],
  coverage: [COVERAGE],
};

export function isCheckOf(kind: CheckKind, name: string): boolean {
  // Joined to its neighbour as well, since `CodeQL` and `pre-commit` come apart.
  const parts = wordsInName(name);
  const words = [...parts, ...parts.map((word, index) => word + (parts[index + 1] ?? ''))];
  const has = (list: ReadonlySet<string>) => words.some((word) => list.has(word));
  return !has(NOT_VALIDATION) && WORDS[kind].some(has);
}
