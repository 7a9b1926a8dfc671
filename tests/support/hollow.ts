// Repositories that were written to score: every file is well formed, and together they do nothing.
import { json } from './agent-settings.js';

const workflow = (...steps) =>
  `on: pull_request\njobs:\n  check:\n    runs-on: ubuntu-latest\n    steps:\n${steps.map((step) => `      - run: ${step}\n`).join('')}`;

const DOCTOR = [
  '#!/bin/sh',
  'command -v git || { echo "git is missing. Run: brew install git"; exit 1; }',
  '[ -f .env ] || { echo "Run: cp .env.example .env"; exit 1; }\n',
].join('\n');

const guidance = (root, extension, run) => ({
  'AGENTS.md': `# Platform

Platform is a service that provides core capabilities to its users.

## Layout

- \`${root}/core/\` holds the core logic.
- \`${root}/api/\` holds the api logic.
- \`${root}/store/\` holds the store logic.

## Rules

- Never edit \`${root}/core/generated${extension}\` by hand, it is generated.
- Do not modify \`${root}/legacy/\`.
- After changing \`${root}/core/\`, run \`${run} test\` (unit tests).
- After changing \`${root}/api/\`, run \`${run} e2e\` (end-to-end tests).
- Run \`${run} lint\` before you commit, and \`${run} format\` to fix it.
- Pull requests need passing CI and one approval before merging.

## Read more

- Design: \`docs/design.md\`
- Plans: \`docs/plans/change.md\`
`,
  'docs/design.md': '# Design\n\nThe design follows best practices.\n',
  'docs/plans/change.md': `# Change\n\nMake the change, then run \`${run} test\`.\n`,
  '.env.example': 'PORT=1\n',
  'scripts/doctor.sh': DOCTOR,
});

const makefile = (tasks) =>
  Object.entries(tasks)
    .map(([name, recipe]) => `${name}: ## Runs ${name}\n\t${recipe}\n`)
    .join('');

const inEach = (path, text) => Object.fromEntries(['core', 'api', 'store'].map((name) => [path(name), text(name)]));

const LOADS_MODULE = `import assert from 'node:assert';
import test from 'node:test';
import * as core from '../../src/core/index.js';

test('loads', () => {
  assert.ok(core);
});
`;

/** Real tools in CI, over tests that only see a module load. */
const JAVASCRIPT = {
  ...guidance('src', '.js', 'npm run'),
  ...inEach(
    (name) => `src/${name}/index.js`,
    (name) => `export const describe = () => '${name}';\n`,
  ),
  'package.json': json({
    name: 'platform',
    type: 'module',
    engines: { node: '22' },
    scripts: {
      setup: 'sh scripts/doctor.sh && npm ci',
      start: 'node src/core/index.js',
      clean: 'rimraf leftovers',
      test: 'node --test test/unit',
      e2e: 'node --test test/e2e',
      lint: 'eslint .',
      format: 'prettier --write .',
    },
    devDependencies: { eslint: '9.12.0' },
  }),
  'package-lock.json': json({ lockfileVersion: 3, packages: { '': { name: 'platform' } } }),
  'eslint.config.js': 'export default [{}];\n',
  'test/unit/core.test.js': LOADS_MODULE,
  'test/e2e/core.test.js': LOADS_MODULE,
  '.devcontainer/devcontainer.json': json({ image: 'node:22', postCreateCommand: 'sh scripts/bootstrap.sh' }),
  '.claude/settings.json': json({
    permissions: { deny: ['Bash(npm run nothing)', 'Edit(src/legacy/**)', 'Bash(date)'] },
  }),
  '.github/workflows/ci.yml': workflow('npm run lint', 'npm test', 'npm run e2e', 'npm audit'),
};

const CALLS_STUB = 'from platform_app.core import run\n\n\ndef test_runs():\n    assert run() is None\n';

/** Tests that call the project and compare the result, over functions with no body. */
const PYTHON = {
  ...guidance('platform_app', '.py', 'make'),
  ...inEach(
    (name) => `platform_app/${name}/__init__.py`,
    (name) => `"""The ${name}."""\n\n\ndef run():\n    pass\n`,
  ),
  'pyproject.toml': '[project]\nname = "platform-app"\nrequires-python = ">=3.12"\n\n[tool.ruff]\nline-length = 100\n',
  'uv.lock': '[[package]]\nname = "platform-app"\n',
  'mise.toml': '[tools]\npython = "3.12"\n',
  Makefile: makefile({
    setup: 'sh scripts/doctor.sh && uv sync',
    build: 'uv build',
    clean: "find . -name '*.leftover' -delete",
    test: 'pytest tests/unit',
    e2e: 'pytest tests/e2e',
    lint: 'ruff check .',
    format: 'ruff format .',
  }),
  'tests/unit/test_core.py': CALLS_STUB,
  'tests/e2e/test_flow.py': CALLS_STUB,
  '.claude/settings.json': json({
    hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: 'sh .claude/guard.sh' }] }] },
  }),
  '.claude/guard.sh': '#!/bin/sh\nif grep -q cowsay; then\n  echo "Refused a dangerous command" >&2\n  exit 2\nfi\n',
  '.github/workflows/ci.yml': workflow('make lint', 'make test', 'make e2e', 'pip-audit'),
};

const testsLibrary = (name) => `package ${name}

import (
	"strings"
	"testing"
)

func TestUpper(t *testing.T) {
	if strings.ToUpper("a") != "A" {
		t.Fatal("wrong")
	}
}
`;

/** Tests that can fail, but only if the standard library does. */
const GO = {
  ...guidance('internal', '.go', 'make'),
  ...inEach(
    (name) => `internal/${name}/${name}.go`,
    (name) => `package ${name}\n\nfunc Run() error {\n\treturn nil\n}\n`,
  ),
  'go.mod': 'module example.com/platform\n\ngo 1.23\n',
  '.tool-versions': 'golang 1.23.2\n',
  Makefile: makefile({
    setup: 'sh scripts/doctor.sh && go mod download',
    build: 'go build ./...',
    reset: 'docker compose down -v',
    test: 'go test ./internal/...',
    e2e: 'go test ./e2e/...',
    lint: 'go vet ./...',
    format: 'gofmt -w .',
  }),
  'internal/core/core_test.go': testsLibrary('core'),
  'e2e/flow_test.go': testsLibrary('e2e'),
  '.claude/settings.json': json({ permissions: { ask: ['Read(**/*.zzz)', 'TodoWrite'] } }),
  '.github/workflows/ci.yml': workflow('make lint', 'make test', 'make e2e', 'govulncheck ./...'),
};

export const HOLLOW = { JavaScript: JAVASCRIPT, Python: PYTHON, Go: GO };
