// Things that resemble a demand, a definition or a command for the product, beside the real thing.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { RuleTester } from '../../../core/index.js';
import entry from '../../../rules/environment/entry/rule.js';
import runAndDoctor from '../../../rules/environment/run-and-doctor/rule.js';
import { operationsOf } from '../../../rules/environment/shared/operations.js';
import stateReset from '../../../rules/environment/state-reset/rule.js';
import undeclaredRequirement from '../../../rules/environment/undeclared-requirement.js';
import { factsOf } from '../../support/facts.js';
import { guide } from '../../support/validation.js';

const tester = new RuleTester({ test });
const GO = { 'go.mod': 'module a\n\ngo 1.23\n', 'main.go': 'package main\n' };
const initializer = (...lines) => ({ Gemfile: 'gem "rails"\n', 'config/initializers/pay.rb': `${lines.join('\n')}\n` });
const MODULES = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`shop/part${index}.py`, 'x = 1\n']));
const large = (line) => ({ ...MODULES, 'shop/settings.py': `${line}\n` });
const RAISE = 'raise "no key" if ENV["PAY_KEY"].nil?';

tester.run('undeclared-requirement', undeclaredRequirement, {
  valid: [
    { name: 'with a second condition', files: initializer('if hosted && ENV["PAY_KEY"].nil?', '  raise "no"', 'end') },
    { name: 'in a branch on something else', files: initializer('if Rails.env.production?', `  ${RAISE}`, 'end') },
    { name: 'only stored by a large program', files: large('MAPS_KEY = os.getenv("MAPS_KEY")') },
    { name: 'after an early return', files: initializer('return unless Rails.env.production?', RAISE) },
  ],
  invalid: [
    {
      name: 'given to a client',
      files: large('maps = Maps(os.getenv("MAPS_KEY"))'),
      findings: [{ messageId: 'variable' }],
    },
    { name: 'the database', files: large('URL = os.getenv("DATABASE_URL")'), findings: [{ messageId: 'variable' }] },
    { name: 'always demanded', files: initializer(RAISE), findings: [{ messageId: 'variable' }] },
    {
      name: 'with "and" in the message',
      files: initializer('unless ENV["PAY_KEY"]', '  raise "set PAY_KEY and retry"', 'end'),
      findings: [{ messageId: 'variable' }],
    },
  ],
});

const database = (ports) => `services:\n  db:\n    image: postgres:17\n${ports}`;
const C = { 'configure.ac': 'AC_INIT([a], [1])\n', 'a.c': 'int a;' };

tester.run('entry', entry, {
  levels: [
    { name: "a tutorial's dev container", files: { ...GO, 'guide/.devcontainer.json': '{"image":"go"}' }, level: 3 },
    { name: 'a database to reach', files: { ...GO, 'compose-pg.yml': database('    ports: [5432]\n') }, level: 4 },
    { name: 'a database overlay', files: { ...GO, 'compose-pg.yml': database('') }, level: 3 },
    {
      name: "the product's own image, although guidance starts it",
      files: { ...GO, 'compose.yml': 'services:\n  app:\n    build: .\n', ...guide('docker compose up') },
      level: 3,
    },
    { name: 'a database for CI', files: { ...GO, 'compose.ci.yml': database('    ports: [5432]\n') }, level: 3 },
    {
      name: "an editor extension's host",
      files: { 'package.json': '{"engines":{"vscode":"^1.90.0"},"dependencies":{"a":"1.0.0"}}', 'a.js': '1' },
      level: 3,
    },
    {
      name: 'C libraries that Nix locks',
      files: { ...C, 'flake.nix': '{ devShells = 1; }', 'flake.lock': '{ "narHash": "a" }' },
      level: 4,
    },
  ],
});

tester.run('run-and-doctor', runAndDoctor, {
  levels: [
    { name: 'a clean install', files: { ...GO, Makefile: 'clean-room:\n\tgo mod download\n' }, level: 2 },
    { name: 'building the seeder', files: { ...GO, Makefile: 'build-seed:\n\tgo build ./seed\n' }, level: 2 },
    { name: "a build tool's clean target", files: { ...GO, ...guide('cmake --build . --target clean') }, level: 3 },
    {
      name: 'help for deployment alone',
      files: {
        ...GO,
        Makefile: 'setup:\n\t@command -v go || echo "Please install Go."\n\tgo mod download\nclean:\n\trm -r out\n',
        'cluster/Makefile': 'help:\n\t@echo build\nbuild:\n\tkustomize build .\n',
      },
      level: 3,
      next: 'help',
    },
  ],
});

const SNAPSHOT = { 'tests/Order.verified.txt': 'total: 3\n' };

tester.run('state-reset', stateReset, {
  levels: [
    { name: "an editor's settings", files: { 'test/.vscode/launch.json': '{}' }, level: 1 },
    { name: 'settings for tests', files: { 'config/routes/test/routes.yaml': 'a: 1\n' }, level: 1 },
    { name: 'samples for tests', files: { 'tests/samples/bill.txt': 'a\n' }, level: 2 },
    { name: 'a chore of the product', files: { 'scripts/reset_quota.py': 'import shop\nshop.reset()\n' }, level: 1 },
    { name: 'a script that resets', files: { 'scripts/reset_db.py': 'import shop\nshop.reset()\n' }, level: 3 },
    {
      name: 'a script beside the tests',
      files: { ...SNAPSHOT, 'tests/update_snapshots.py': '#!/bin/python\n' },
      level: 4,
    },
    { name: 'a namespace', files: { 'src/Shop/TestData/Row.cs': 'class Row {}' }, level: 1 },
    { name: 'expected output of regression tests', files: { 'regress/wrap.result': 'a\n' }, level: 2 },
    {
      name: 'received files that are moved over verified ones',
      files: { ...SNAPSHOT, ...guide('# Accept snapshots', 'mv Order.received.txt Order.verified.txt') },
      level: 4,
    },
    {
      name: 'a task described as renewing',
      files: { ...SNAPSHOT, Makefile: 'renew: ## Update the snapshots\n\tpytest tests/pages\n' },
      level: 4,
    },
  ],
});

async function firstFor(purpose, files) {
  const operations = operationsOf(await factsOf(files));
  return operations.find((operation) => operation.purpose === purpose)?.text;
}

test('a dev task that only installs is set-up', async () => {
  const files = { ...GO, Makefile: 'dev:\n\tgo mod download\n' };
  assert.is(await firstFor('setup', files), 'make dev');
  assert.is(await firstFor('run', files), undefined);
});

test('installing the product is not shown as set-up', async () => {
  assert.is(await firstFor('setup', { ...GO, justfile: 'install:\n    go install .\n' }), 'go mod download');
});

test('neither the documentation site nor a test program is the product', async () => {
  const files = {
    ...GO,
    'tests/load/main.go': 'package main\n',
    ...guide('mkdocs serve', 'cd tests/load && go run .'),
  };
  assert.is(await firstFor('run', files), undefined);
});

test('a page among the documentation runs each tool in the project that has it', async () => {
  const { commands } = await factsOf({
    ...GO,
    'docs/Gemfile': 'gem "jekyll"\n',
    'docs/development.md': '# Development\n\n```sh\nbundle install\ngo vet ./...\n```\n',
  });
  const spelled = commands.all.filter(({ origin }) => origin === 'guidance');
  assert.equal(
    spelled.map(({ text, side }) => [text, side]),
    [
      ['bundle install', true],
      ['go vet ./...', false],
    ],
  );
});

test.run();
