import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { factsOf } from '../../support/facts.js';

async function hooksIn(files, options = {}) {
  const { gitHooks, graph } = await factsOf(files, options);
  const calls = (step) => graph.follow(step).runs.map(({ argv }) => argv.join(' '));
  return gitHooks.map(({ manager, event, step }) => `${manager} ${event}: ${calls(step).join(', ')}`);
}

async function follow(files, text) {
  const { graph } = await factsOf(files);
  return graph.follow({ text, directory: '', location: { path: 'README.md', line: 1 } });
}

const PRE_COMMIT = {
  '.pre-commit-config.yaml': `repos:
  - repo: https://example.com/hooks
    hooks:
      - id: ruff-format
      - id: no-commit-to-branch
        args: [--branch, main]
      - id: mypy
        stages: [manual]
  - repo: local
    hooks:
      - id: suite
        entry: pytest -q
        language: system
        stages: [push]
`,
};

test('pre-commit hooks become the calls that they stand for, by stage', async () => {
  assert.equal(await hooksIn(PRE_COMMIT), [
    'pre-commit pre-commit: ruff format, no-commit-to-branch --branch main',
    'pre-commit pre-push: ruff format, no-commit-to-branch --branch main, pytest -q',
  ]);
});

test('a rewriting hook is a check as well as a fix', async () => {
  const { runs } = await follow(PRE_COMMIT, 'pre-commit run ruff-format --all-files');
  assert.equal(
    runs.map(({ effects, location }) => [effects, location.line]),
    [[['fix', 'format-check'], 4]],
  );
});

test('SKIP, a stage and the CI action choose hooks, and installing runs none', async () => {
  const tools = async (text) => (await follow(PRE_COMMIT, text)).runs.map(({ argv }) => argv[0]);
  assert.equal(await tools('SKIP=ruff-format prek run -a'), ['no-commit-to-branch']);
  assert.equal(await tools('pre-commit run --hook-stage manual mypy'), ['mypy']);
  assert.equal(await tools('pre-commit/action --extra_args=ruff-format'), ['ruff']);
  assert.equal(await tools('pre-commit install'), ['pre-commit']);
});

test('an empty or malformed configuration gives no hook', async () => {
  assert.equal(await hooksIn({ '.pre-commit-config.yaml': '', 'lefthook.yml': 'a: [', '.husky/pre-push': '\n' }), []);
});

test('Husky leads through lint-staged, whether its settings are data or code', async () => {
  const hook = { '.husky/pre-commit': 'npx lint-staged\n' };
  const data = { 'package.json': '{ "lint-staged": { "*.ts": ["eslint --fix", "prettier --write"] } }' };
  const code = { 'lint-staged.config.js': "export default {\n  // '*': 'oxlint',\n  'src/**': () => 'tsc',\n};\n" };
  assert.equal(await hooksIn({ ...hook, ...data }), ['husky pre-commit: eslint --fix, prettier --write']);
  assert.equal(await hooksIn({ ...hook, ...code }), ['husky pre-commit: tsc']);
});

test('lefthook runs commands and nested jobs, but not skipped ones', async () => {
  const config = `pre-push:
  commands:
    vet: { run: go vet ./... }
    old: { run: golint, skip: true }
  jobs:
    - group:
        jobs:
          - run: go test ./...
`;
  assert.equal(await hooksIn({ 'lefthook.yml': config }), ['lefthook pre-push: go vet ./..., go test ./...']);
});

test('managers that list commands in their settings', async () => {
  const hooks = await hooksIn({
    'package.json': '{ "simple-git-hooks": { "pre-commit": "eslint .", "preserveUnused": true } }',
    '.overcommit.yml': 'PrePush:\n  RSpec:\n    enabled: true\n  Brakeman:\n    enabled: false\n',
    'captainhook.json': '{ "pre-commit": { "enabled": true, "actions": [{ "action": "phpstan" }] } }',
  });
  assert.equal(hooks, [
    'simple-git-hooks pre-commit: eslint .',
    'overcommit pre-push: rspec',
    'captainhook pre-commit: phpstan',
  ]);
});

test('a script is a hook in a hooks folder, or when something installs it', async () => {
  const script = '#!/bin/sh\nruff check .\n';
  const installer = { Makefile: 'hooks:\n\tln -s ../../tools/pre-commit .git/hooks/\n' };
  assert.equal(await hooksIn({ '.githooks/pre-push': script }), ['script pre-push: ruff check .']);
  assert.equal(await hooksIn({ 'tools/pre-commit': script, ...installer }), ['script pre-commit: ruff check .']);
  assert.equal(await hooksIn({ 'tools/pre-commit': script, 'examples/.githooks/pre-commit': script }), []);
});

test("a scope keeps the root's hooks and drops a sibling's", async () => {
  const files = {
    '.husky/pre-push': 'pytest\n',
    'web/package.json': '{ "gitHooks": { "pre-commit": "eslint ." } }',
    'api/a.py': 'a',
  };
  assert.equal(await hooksIn(files, { scope: 'api' }), ['husky pre-push: pytest']);
});

test('hk runs shared and own steps, and fixes where the hook says so', async () => {
  const files = {
    'hk.pkl': `local linters = new Mapping<String, Step> {
  ["ruff"] = Builtins.ruff
  // ["mypy"] = Builtins.mypy
  ["shell"] {
    check = new CommandSpec {
      command = "shellcheck {{ files }}"
    }
  }
}
hooks {
  ["pre-commit"] {
    fix = true
    steps = linters
  }
  ["pre-push"] {
    steps {
      ["tests"] {
        check = "pytest"
      }
    }
  }
  ["check"] {
    steps = linters
  }
}
`,
  };
  assert.equal(await hooksIn(files), ['hk pre-commit: ruff check --fix, shellcheck .', 'hk pre-push: pytest']);
  const { runs } = await follow(files, 'hk check --step ruff');
  assert.equal(
    runs.map(({ argv }) => argv.join(' ')),
    ['ruff check'],
  );
});

test.run();
