// A repository that has all that files can show, and the records that show the rest.
import { createRegistry } from '../../core/engine/registry.js';
import { scan } from '../../core/engine/scan.js';
import { score } from '../../core/scoring/score.js';
import { openSnapshot } from '../../core/snapshot/open.js';
import { BUILT_IN_PLUGINS } from '../../presets/built-in.js';
import { recommendedPolicy } from '../../presets/policy.js';

export const NOW = '2026-03-01T12:00:00.000Z';

export const daysAgo = (days) => new Date(Date.parse(NOW) - days * 86_400_000).toISOString();

const testFile = (name) => `def test_${name}():\n    assert add(1, 1) == 2\n`;

export const GOVERNED = {
  'AGENTS.md': `# Shop

Shop is a web service that takes orders and charges for them.

## Layout

- \`shop/api/\` handles requests and checks their input.
- \`shop/billing/\` computes prices and charges cards.
- \`shop/store/\` reads and writes the database.

\`shop/store/schema.py\` is generated: do not edit it by hand.

## Checks

- \`make lint\` runs the static checks.
- \`make test-unit\` runs the unit tests.
- \`make test-integration\` runs the integration tests.
- \`pytest tests/unit/test_cart.py::test_total\` runs one test.
- \`make format\` fixes formatting.

## Risks

- Never change \`shop/billing/\` without asking @acme/payments.
- Do not import \`shop/store/\` from \`shop/api/\`.
- After changing \`shop/store/\`, run \`make test-integration\`.
- After changing \`shop/billing/\`, run \`make test-unit\`.

## Further reading

- Read [the architecture](docs/architecture.md) before you add a module.
- Read [the testing guide](docs/testing.md) when you write a test.
- Follow [the plan](docs/plans/new-price.md) when you add a price.
`,
  'docs/plans/new-price.md': '# A new price\n\nAdd it to `shop/billing/cart.py`, then run `make test-unit`.\n',
  'docs/architecture.md': `# Architecture

## Module dependencies

\`\`\`mermaid
graph TD
  api --> billing
  billing --> store
\`\`\`
`,
  'docs/testing.md': '# Testing\n\nRun `make snapshots` to update the snapshots.\n',
  Makefile: `help: ## List the commands
\t@grep '##' Makefile
setup: doctor ## Install dependencies
\tuv sync
doctor: ## Check the machine
\t./scripts/doctor.sh
run: ## Start the service
\tuvicorn shop.api.app:app
clean: ## Remove build output
\trm -rf dist
lint: ## Static checks
\truff check .
boundaries: ## Import rules
\tlint-imports
audit: ## Known vulnerabilities
\tpip-audit
format: ## Fix formatting
\truff format .
snapshots: ## Update snapshots
\tpytest tests/unit --snapshot-update
test-unit: ## Unit tests
\tpytest tests/unit
test-integration: ## Integration tests
\tpytest tests/integration
`,
  'scripts/doctor.sh': `#!/bin/sh
command -v python3 >/dev/null || { echo "Python is missing. Run: mise install"; exit 1; }
docker info >/dev/null || { echo "Docker is not running. Start it, then run this again."; exit 1; }
lsof -i :8000 && { echo "Port 8000 is in use. Stop what listens on it."; exit 1; }
exit 0
`,
  'pyproject.toml': '[project]\nname = "shop"\nrequires-python = ">=3.12"\ndependencies = ["testcontainers"]\n',
  'uv.lock': 'version = 1\n\n[[package]]\nname = "testcontainers"\nversion = "4.8.0"\n',
  'mise.toml': '[tools]\npython = "3.12.4"\n',
  'ruff.toml': '[lint]\nselect = ["E", "F", "RUF100", "PGH004"]\n',
  'shop/api/app.py': 'app = object()\n',
  'shop/billing/cart.py': 'ITEMS = []\n',
  'shop/store/schema.py': '# Generated. Do not edit.\nTABLES = []\n',
  'tests/unit/test_cart.py': testFile('total'),
  'tests/unit/__snapshots__/test_cart.ambr': '# name: test_total\n  2\n',
  'tests/integration/test_store.py': `from testcontainers.postgres import PostgresContainer

def test_store():
    with PostgresContainer("postgres:16") as database:
        assert database.get_connection_url()
`,
  '.claude/settings.json': JSON.stringify({ permissions: { deny: ['Bash(uv publish *)', 'Read(./.env)'] } }),
  '.github/workflows/ci.yml': `on:
  pull_request:
    paths: ['shop/billing/**', 'shop/api/**']
jobs:
  verify:
    runs-on: ubuntu-latest
    steps:
      - run: make lint boundaries audit
      - run: make test-unit
`,
  '.github/workflows/store.yml': `on:
  pull_request:
    paths: ['shop/store/**']
jobs:
  store:
    runs-on: ubuntu-latest
    steps:
      - run: make test-integration
`,
  '.github/workflows/release.yml': `on:
  push:
    tags: ['v*']
jobs:
  release:
    runs-on: ubuntu-latest
    environment: production
    steps:
      - run: uv publish
`,
};

/** A record of `kind`, a day old unless `fields` say otherwise. */
export const record = (kind, fields = {}) => ({
  kind,
  reader: 'attested',
  source: 'ledger',
  time: daysAgo(1),
  ...fields,
});

/** Scores `files` with these records, in this process. */
export async function reportWith(records, files = GOVERNED, focus = {}) {
  const snapshot = await openSnapshot({ files });
  const registry = createRegistry(BUILT_IN_PLUGINS);
  const outcomes = await scan({
    snapshot,
    registry,
    observations: { records, notes: [] },
    now: new Date(NOW),
    ...focus,
  });
  return score(outcomes, recommendedPolicy);
}

const checkRun = (name, conclusion, app = 'github-actions') => ({
  __typename: 'CheckRun',
  name,
  conclusion,
  startedAt: '2026-02-01T10:00:00Z',
  completedAt: '2026-02-01T10:01:30Z',
  checkSuite: { app: { slug: app } },
});

/** A commit of a pull request on the loopback GitHub. `checks` gives the conclusion of each check by name. */
export function hostCommit(checks, { author = 'Ada', message = 'Change', app = undefined } = {}) {
  const contexts = Object.entries(checks).map(([name, conclusion]) => checkRun(name, conclusion, app));
  const state = Object.values(checks).every((conclusion) => conclusion === 'SUCCESS') ? 'SUCCESS' : 'FAILURE';
  return {
    commit: {
      oid: 'a'.repeat(40),
      message,
      author: { name: author, email: '' },
      statusCheckRollup: { state, contexts },
    },
  };
}

export function hostRequest(number, commits, { age = 30 - number, paths = ['shop/api/app.py'], ...rest } = {}) {
  return {
    number,
    mergedAt: daysAgo(age),
    updatedAt: daysAgo(age),
    author: { __typename: 'User', login: 'ada' },
    reviews: [{ state: 'APPROVED', submittedAt: daysAgo(age), author: { __typename: 'User', login: 'grace' } }],
    files: paths.map((path) => ({ path })),
    commits,
    ...rest,
  };
}

export const HOST_RULES = [
  {
    type: 'PULL_REQUEST',
    repositoryRuleset: { enforcement: 'ACTIVE' },
    parameters: { __typename: 'PullRequestParameters', requiredApprovingReviewCount: 1, requireCodeOwnerReview: false },
  },
  {
    type: 'REQUIRED_STATUS_CHECKS',
    repositoryRuleset: { enforcement: 'ACTIVE' },
    parameters: { __typename: 'RequiredStatusChecksParameters', requiredStatusChecks: [{ context: 'verify' }] },
  },
];

/** The top fields of a loopback GitHub with one repository, acme/shop. `branch` holds the fields of its base branch. */
export function hostWith({ branch = {}, history = [], ...fields } = {}) {
  const defaultBranchRef = { name: 'main', target: { __typename: 'Commit', history }, ...branch };
  return {
    repository({ owner, name }) {
      if (`${owner}/${name}` !== 'acme/shop')
        throw new Error(`Could not resolve to a Repository named '${owner}/${name}'.`);
      return { viewerPermission: 'READ', defaultBranchRef, ...fields };
    },
  };
}

export const jsonLines = (entries) =>
  `${entries.map((it) => (typeof it === 'string' ? it : JSON.stringify(it))).join('\n')}\n`;

/** A tool call of Claude Code and its result, `seconds` apart. */
export function claudeCall(cwd, id, name, input, { seconds = 2, extra = {}, ...result } = {}) {
  const at = (offset) => ({
    sessionId: 's1',
    cwd,
    timestamp: new Date(Date.parse(daysAgo(2)) + offset * 1000).toISOString(),
  });
  return [
    {
      type: 'assistant',
      ...at(0),
      message: { model: 'claude-sonnet-4-5', content: [{ type: 'tool_use', id, name, input }] },
    },
    {
      type: 'user',
      ...at(seconds),
      ...extra,
      message: { content: [{ type: 'tool_result', tool_use_id: id, content: '', ...result }] },
    },
  ];
}
