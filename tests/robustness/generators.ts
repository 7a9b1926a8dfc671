import fc from 'fast-check';
import { BUILT_IN_RULES } from '../../presets/built-in.js';
import { GOVERNED } from '../support/closed-loop.js';
import { TIDY } from '../support/samples.js';

const lines = (...parts) => `${parts.join('\n')}\n`;

/** One valid file for each reader that the rules' own examples do not reach. */
const SEEDS = {
  ...TIDY,
  Makefile: lines(
    '-include a.mk',
    'TOOL ?= ruff',
    'ifeq ($(CI),1)',
    'X := $(shell ls)',
    'endif',
    'lint: gen ## Lint',
    '\t-$(TOOL) check $@',
    '%.o: %.c',
    '\tcc $<',
  ),
  justfile: lines(
    'set shell := ["sh", "-c"]',
    'alias t := test',
    "import 'a.just'",
    '[private]',
    'test *args="": (lint "a")',
    '    pytest {{args}}',
  ),
  'Taskfile.yml': lines(
    'vars: { A: { sh: ls } }',
    'includes: { a: ./a }',
    'tasks:',
    '  a: { deps: [b], cmds: ["go vet {{.A}}", { task: b }] }',
  ),
  'mise.toml': lines('[tools]', 'node = "22"', '[tasks.a]', 'depends = ["b"]', 'run = ["eslint ."]'),
  'tox.ini': lines(
    '[tox]',
    'envlist = py{3,4}, lint',
    '[testenv]',
    'commands =',
    '  lint: ruff {posargs:.}',
    '  {[a]commands}',
  ),
  'noxfile.py': lines('@nox.session(name="t")', 'def tests(session):', '    session.run("pytest", *session.posargs)'),
  Rakefile: lines(
    'namespace :db do',
    '  task reset: [:drop] do',
    '    sh "rails db:reset"',
    '  end',
    'end',
    'task default: %i[test]',
  ),
  'pyproject.toml': lines(
    '[project]',
    'requires-python = ">=3.11"',
    'dependencies = ["a==1"]',
    '[tool.poe.tasks]',
    'a = { cmd = "pytest" }',
    '[tool.uv.workspace]',
    'members = ["a/*"]',
  ),
  'Cargo.toml': lines('[package]', 'name = "a"', 'rust-version = "1.80"', '[workspace]', 'members = ["a/*"]'),
  'go.mod': lines('module a', 'go 1.23', 'require (', '  b v1.0.0', ')', 'tool c'),
  'composer.json': '{ "require": { "php": "^8" }, "scripts": { "a": ["@b", "phpstan"] } }',
  'build.gradle.kts': lines(
    'plugins { checkstyle }',
    'tasks.register<Exec>("a") { dependsOn("check"); commandLine("ls") }',
  ),
  'pom.xml':
    '<project><modules><module>a</module></modules><build><plugins><plugin><artifactId>maven-checkstyle-plugin</artifactId></plugin></plugins></build></project>',
  'mix.exs': lines('defp aliases do', '  [setup: ["deps.get", "ecto.reset"]]', 'end'),
  'scripts/check.sh': lines(
    '#!/bin/bash',
    'set -eo pipefail',
    'f() { "$@" || s=1; }',
    'case "$1" in a) f ruff check ;; esac',
    'if ! x=$(gofmt -l .); then exit 1; fi',
  ),
  '.github/workflows/b.yml': lines(
    'on: { push: { branches: [main], paths: ["a/**"] } }',
    'jobs:',
    '  a:',
    "    if: ${{ !cancelled() && (github.ref == 'a' || contains(needs.b.result, 'c')) }}",
    '    strategy: { matrix: { a: [1, 2], include: [{ b: 3 }] } }',
    '    steps: [{ run: "make ${{ matrix.a }}", continue-on-error: true }, { uses: a/b@v1, with: { c: d } }]',
  ),
  '.gitlab-ci.yml': lines(
    '.a: { script: [make] }',
    'b:',
    '  extends: .a',
    '  rules: [{ if: \'$A =~ /b/ && $C == "d"\', changes: [a/*] }]',
    '  script: [!reference [.a, script]]',
  ),
  '.circleci/config.yml': lines(
    'jobs: { a: { steps: [{ run: "make << parameters.a >>" }] } }',
    'workflows: { w: { jobs: [{ a: { filters: { branches: { only: /a.*/ } } } }] } }',
  ),
  Jenkinsfile: lines(
    "pipeline { stages { stage('a') {",
    '  when { changeRequest() }',
    "  steps { catchError { sh '''make''' } }",
    '} } }',
  ),
  'azure-pipelines.yml': lines(
    'pr: [main]',
    'stages: [{ jobs: [{ job: a, steps: [{ script: make }, { template: a.yml }] }] }]',
  ),
  '.buildkite/pipeline.yml': lines(
    'steps: [{ command: make, if_changed: "a/**", branches: "!main" }, wait, { block: a }]',
  ),
  '.pre-commit-config.yaml': lines(
    'repos: [{ repo: local, hooks: [{ id: a, entry: ruff check, files: "^a/(b|c)" }] }]',
  ),
  'lefthook.yml': lines('pre-commit: { commands: { a: { run: "eslint {staged_files}" } } }'),
  '.github/CODEOWNERS': lines('* @a', '[Docs][2] @b', '/docs/** @c/d # e'),
  'README.rst': lines(
    'A',
    '===',
    '',
    '- ``src/`` holds `it <a.rst>`_::',
    '',
    '    make test',
    '',
    '.. code-block:: sh',
    '',
    '   make',
  ),
  'CONTRIBUTING.adoc': lines(
    '= A',
    '',
    '* link:a.adoc[b] `src/`',
    '',
    '[source,sh]',
    '----',
    'make',
    '----',
    '|===',
    '|a |b',
    '|===',
  ),
  'CLAUDE.md': lines(
    '---',
    'paths: [a]',
    '---',
    '@AGENTS.md',
    '```',
    'src/',
    '├── a.js  # b',
    '```',
    '| a | b |',
    '|-|-|',
    '| `src/` | [c](d%20e.md#f) |',
  ),
};

const EXAMPLES = BUILT_IN_RULES.flatMap(({ rule }) => Object.values(rule.meta.docs.examples ?? {}));
const FILES = [SEEDS, ...EXAMPLES].flatMap(Object.entries);
const FRAGMENTS = [
  ...'"\'`$(){}[]<>|&*?!#%@\\:;,=-/ \t\n',
  '\n- - ',
  '\n> 1. ',
  '\n### ',
  '${{',
  '../',
  '%zz',
  'null',
  '[]',
  '{}',
  '0',
  '__proto__',
  'constructor',
  '\ud800',
  '设',
  '**',
];

const edit = fc.record({
  at: fc.nat(),
  cut: fc.nat(12),
  insert: fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 3 }),
});

function damage(text, { at, cut, insert }) {
  const start = at % (text.length + 1);
  return text.slice(0, start) + insert.join('') + text.slice(start + cut);
}

const damagedFile = fc
  .tuple(fc.constantFrom(...FILES), fc.array(edit, { maxLength: 3 }))
  .map(([[path, text], edits]) => [path, edits.reduce(damage, text)]);

const scraps = fc.array(damagedFile, { minLength: 4, maxLength: 24, size: 'max' }).map(Object.fromEntries);

/** Scraps alone hardly ever reach the high levels, and so never the code that decides those. */
const wornGoodOnes = fc
  .array(fc.tuple(fc.constantFrom(...Object.keys(GOVERNED)), edit), { maxLength: 3 })
  .map((edits) => ({
    ...GOVERNED,
    ...Object.fromEntries(edits.map(([path, change]) => [path, damage(GOVERNED[path], change)])),
  }));

/** Small repositories of real-looking files, some of them damaged. */
export const repositories = fc.oneof({ arbitrary: scraps, weight: 2 }, { arbitrary: wornGoodOnes, weight: 1 });

/** FUZZ_RUNS and FUZZ_SEED turn a quick property into a long search. */
export const runsOf = (numRuns) => ({
  seed: Number(process.env.FUZZ_SEED ?? 7),
  numRuns: Number(process.env.FUZZ_RUNS ?? numRuns),
});
