import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { factsOf } from '../../../support/facts.js';
import { lines, manifest, runnerTests } from './support.js';

const runner = runnerTests(test);

runner(
  'package scripts',
  {
    'package.json': manifest({
      pretest: 'tsc',
      test: 'jest',
      'lint:js': 'eslint .',
      'lint:css': 'stylelint a',
      all: 'run-s lint:*',
      both: 'concurrently "npm:lint:js" "tsc -w"',
    }),
  },
  {
    'npm t -- --ci': ['tsc', 'jest --ci'],
    'yarn lint:js --fix': ['eslint . --fix'],
    'npm run all': ['eslint .', 'stylelint a'],
    'pnpm both': ['tsc -w', 'eslint .'],
    'node --run lint:js': ['eslint .'],
    'npm ci': ['npm ci'],
    'bun test': ['bun test'],
    'npm run gone': ['missing-task gone'],
    'npm run constructor': ['missing-task constructor'],
    'npm run gone --if-present': [],
    'npm run $TASK': ['opaque $TASK'],
  },
);

runner(
  'workspaces',
  {
    'package.json': manifest({ test: 'turbo run test' }, { workspaces: ['apps/*'] }),
    'turbo.json': JSON.stringify({ tasks: { test: { dependsOn: ['^build'] } } }),
    'apps/web/package.json': manifest({ test: 'vitest' }, { name: '@shop/web' }),
    'apps/api/package.json': manifest({ test: 'jest', build: 'tsc' }, { name: '@shop/api' }),
    'apps/cli/project.json': JSON.stringify({ name: 'cli', targets: { lint: { executor: '@nx/eslint:lint' } } }),
  },
  {
    'npm test -w apps/web': ['apps/web: vitest'],
    'npm --prefix apps/api run build': ['apps/api: tsc'],
    'pnpm -r test': ['apps/api: jest', 'apps/web: vitest'],
    'pnpm --filter web test': ['apps/web: vitest'],
    'pnpm --filter web exec tsc': ['apps/web: tsc'],
    'pnpm --filter web run gone': ['missing-task gone'],
    'yarn workspace @shop/api test': ['apps/api: jest'],
    'npm test': ['turbo run test', 'apps/api: tsc', 'apps/api: jest', 'apps/web: vitest'],
    'lerna run build': ['lerna run build', 'apps/api: tsc'],
    'nx affected -t lint': ['nx affected -t lint', 'apps/cli: eslint .'],
  },
);

runner(
  'Make',
  {
    Makefile: lines(
      'include rules/*.mk',
      'RUN ?= uv run',
      'ARGS :=',
      '.DEFAULT_GOAL := check',
      'define twice',
      '$(1) a',
      '$(1) b',
      'endef',
      'check: lint test',
      'test: ; $(RUN) pytest $(ARGS)',
      'try:',
      '\t-mypy .',
      '\t$(MAKE) -C api',
      'only-%:',
      '\tpytest tests/$*',
      'here:',
      '\tcd $(CURDIR)/api && go test',
      'canned:',
      '\t$(call twice,pylint)',
    ),
    'rules/lint.mk': lines('lint: TOOL = ruff', 'lint:', '\t@$(TOOL) check'),
    'api/Makefile': 'all:\n\tgo vet\n',
    'open/Makefile': 'include $(SDK)/rules.mk\n',
    'auto/Makefile.am': 'SUBDIRS = src\n',
  },
  {
    make: ['ruff check', 'pytest'],
    'make -j 4 test ARGS=-x': ['pytest -x'],
    'make try': ['mypy . (masked)', 'api: go vet'],
    'make only-unit': ['pytest tests/unit'],
    'make canned': ['pylint a', 'pylint b'],
    'make here': ['api: go test'],
    'make gone': ['missing-task gone'],
    'make -C open gone': ['make -C open gone', 'opaque gone'],
    'make -C auto check': ['make -C auto check', 'opaque check'],
  },
);

runner(
  'just',
  {
    justfile: lines(
      "import 'more.just'",
      'mod api',
      'alias t := test',
      'run := "uv run"',
      'check: lint (test "-x")',
      '',
      'test *args:',
      '    {{run}} pytest {{ args }}',
      'strict:',
      '    #!/usr/bin/env bash',
      '    mypy .',
      '    pyright',
    ),
    'more.just': lines('lint:', '    -ruff check'),
    'api/mod.just': lines('vet:', '    go vet'),
  },
  {
    just: ['ruff check (masked)', 'pytest -x'],
    'just lint t -q': ['ruff check (masked)', 'pytest -q'],
    'just strict': ['mypy . (masked)', 'pyright'],
    'just api vet': ['api: go vet'],
    'just gone': ['missing-task gone'],
  },
);

runner(
  'Task',
  {
    'Taskfile.yml': lines(
      'vars: { PACKAGES: ./... }',
      'includes:',
      '  web: { taskfile: ./web, dir: web }',
      'tasks:',
      '  test:',
      '    deps: [vet]',
      '    cmds:',
      '      - go test {{.PACKAGES}} {{.CLI_ARGS}}',
      '      - task: web:test',
      '  vet: { cmd: go vet, ignore_error: true }',
      '  unit:',
      '    vars:',
      `      ARGS: '{{default "./pkg" .CLI_ARGS}}'`,
      '    cmd: go test {{.ARGS}}',
    ),
    'web/Taskfile.yml': 'tasks:\n  test: jest\n',
  },
  {
    'task test -- -race': ['go vet (masked)', 'go test ./... -race', 'web: jest'],
    'task unit': ['go test ./pkg'],
    'task unit -- -run One': ['go test -run One'],
    'task gone': ['missing-task gone'],
  },
);

runner(
  'mise',
  {
    'mise.toml': lines('[tasks.ci]', 'depends = ["lint:*"]', 'run = ["cargo test"]'),
    'mise-tasks/lint/rust': '#!/bin/sh\ncargo clippy\n',
  },
  {
    'mise run ci': ['cargo clippy', 'cargo test'],
    'mise install': ['mise install'],
    'mise run gone': ['missing-task gone'],
  },
);

runner(
  'tox',
  {
    'tox.ini': lines(
      '[tox]',
      'envlist = py{311,312}',
      '[testenv]',
      'commands =',
      '  pytest {posargs:tests}',
      '  cov: coverage report',
      '[testenv:lint]',
      'commands =',
      '  - pylint app',
      '  {envpython} -m flake8',
    ),
    'api/pyproject.toml': lines(
      '[tool.tox.env.types]',
      'commands = [["mypy", { replace = "posargs", default = ["src"] }]]',
    ),
  },
  {
    tox: ['pytest tests'],
    'tox run -e py313-cov -- -x': ['pytest -x', 'coverage report'],
    'tox -e lint': ['pylint app (masked)', 'flake8'],
    'tox -e ${{ matrix.env }}': ['pytest tests'],
    'cd api && tox -e types': ['api: mypy src'],
    'tox -e gone': ['missing-task gone'],
  },
);

runner(
  'Python task files',
  {
    'noxfile.py': lines(
      'import nox',
      '@nox.session(python=["3.12"])',
      'def tests(session):',
      '    session.run(',
      '        "pytest", "-q"',
      '    )',
    ),
    'tasks.py': lines('from invoke import task', '@task', 'def check_types(c):', '    c.run("mypy .")'),
    'pyproject.toml': lines(
      '[tool.poe.tasks]',
      'lint = "ruff check"',
      'all = ["lint", { cmd = "pytest" }]',
      '[tool.pdm.scripts]',
      'test = { cmd = "pytest {args:tests}" }',
      'all = { composite = ["mypy", "test"] }',
      '[tool.hatch.envs.lint.scripts]',
      'style = "flake8"',
      'all = ["style", "- mypy"]',
    ),
  },
  {
    'nox -s tests-3.12': ['pytest -q'],
    'nox -s gone': ['missing-task gone'],
    'inv check-types': ['mypy .'],
    'poe all': ['ruff check', 'pytest'],
    'pdm run all': ['mypy', 'pytest tests'],
    'hatch run lint:all': ['flake8', 'mypy (masked)'],
  },
);

runner(
  'Rake',
  {
    Rakefile: lines('RSpec::Core::RakeTask.new(:spec)', 'task default: %i[spec check:style]'),
    'lib/tasks/check.rake': lines('namespace :check do', '  task :style do', '    sh "rubocop"', '  end', 'end'),
  },
  { 'bundle exec rake': ['rspec', 'rubocop'], 'rake db:reset spec': ['rake db:reset', 'rspec'] },
);

runner(
  'Composer',
  { 'composer.json': manifest({ test: ['@lint', '@php vendor/bin/pest'], lint: 'pint --test' }) },
  {
    'composer test': ['pint --test', 'pest'],
    'composer install': ['composer install'],
    'composer run gone': ['missing-task gone'],
  },
);

runner(
  'Deno',
  {
    'deno.json': JSON.stringify({ tasks: { lint: 'deno lint', ci: { command: 'deno test', dependencies: ['lint'] } } }),
  },
  {
    'deno task ci': ['deno lint', 'deno test'],
  },
);

runner(
  'mage',
  {
    'magefile.go': lines(
      'func Check() error {',
      '\tmg.Deps(Vet)',
      '\treturn sh.RunV("go", "test")',
      '}',
      'func Vet() error { return sh.Run("go", "vet") }',
      'func Race(ctx context.Context) error {',
      '\tmg.Deps(prepare)',
      '\treturn runAndShow(ctx, "go", "test", "-race")',
      '}',
      'func prepare() error { return sh.Run("go", "generate") }',
      'func vet() {}',
    ),
  },
  {
    'mage check': ['go vet', 'go test'],
    'mage race': ['go generate', 'go test -race'],
  },
);

runner(
  'Turborepo with one package',
  { 'package.json': manifest({ lint: 'eslint .' }), 'turbo.json': '{}' },
  {
    'turbo lint': ['turbo lint', 'eslint .'],
  },
);

test('lists tasks with their help, and none from fixtures', async () => {
  const { graph } = await factsOf({
    Makefile: lines('test: ## Run the tests', '\tpytest', 'out.o: out.c', '\tcc out.c'),
    justfile: lines('# Tidy up', 'fmt:', '    ruff format', '_inner:', '    true'),
    'bin/setup': lines('#!/bin/sh', '# Install what is needed', 'uv sync'),
    'tests/fixtures/app/package.json': manifest({ test: 'jest' }),
  });
  assert.equal(
    graph.tasks.map(({ command, description }) => [command, description]),
    [
      ['make test', 'Run the tests'],
      ['just fmt', 'Tidy up'],
      ['bin/setup', 'Install what is needed'],
    ],
  );
});

runner(
  'a catch-all target',
  { Makefile: '.DEFAULT:\n\t$(MAKE) -C src $@\n', 'src/Makefile': 'lint:\n\tcppcheck .\n' },
  { 'make lint': ['src: cppcheck .'] },
);

runner(
  'Cake',
  {
    'build.cake': lines(
      'Task("Build").Does(() =>',
      '{',
      '    DotNetBuild("A.sln");',
      '});',
      'Task("Default")',
      '    .IsDependentOn("Build")',
      '    .Does(() => DotNetTest("A.sln"));',
    ),
  },
  {
    'dotnet cake': ['dotnet build', 'dotnet test'],
    'dotnet cake --target=build': ['dotnet build'],
    'dotnet cake --target Other': ['dotnet cake --target Other', 'opaque Other'],
  },
);

runner('the clean task of Rake', { Rakefile: 'require "rake/clean"\n' }, { 'rake clean': ['rake-clean'] });

test.run();
