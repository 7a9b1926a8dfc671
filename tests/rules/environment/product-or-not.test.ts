// What serves the product's development, beside what serves its hosting, its examples or one of its tools.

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
const stack = (setting = '') =>
  `services:\n  db:\n    image: postgres\n    ports: [5432]\n  app:\n    build: .\n    ${setting}\n`;
const started = (setting, command) => ({
  ...GO,
  Dockerfile: 'FROM golang:1.23\n',
  'compose.yml': stack(setting),
  ...guide(command),
});
const python = (files) => ({ '.python-version': '3.12\n', 'a.py': 'x = 1\n', 'requirements.txt': 'flask\n', ...files });
const cmake = (...lines) => ({
  'a.cpp': 'int a;',
  'CMakeLists.txt': ['project(a)', 'set(CMAKE_CXX_STANDARD 20)', 'find_package(Threads)', ...lines].join('\n'),
});
const FETCH = 'FetchContent_Declare(fmt GIT_TAG 11.0.2)';
const gallery = (folder, file) => ({
  [`${folder}/chat/${file}`]: '# Chat\n',
  [`${folder}/chat/requirements.txt`]: 'flask\n',
  [`${folder}/search/${file}`]: '# Search\n',
});

tester.run('entry', entry, {
  levels: [
    { name: 'a stack that the guide starts', files: started('', 'docker compose up'), level: 4 },
    { name: 'a product that is kept up', files: started('restart: always', 'docker compose up'), level: 3 },
    {
      name: 'a product in production mode',
      files: started('environment: [NODE_ENV=production]', 'docker compose up'),
      level: 3,
    },
    { name: "only a hosted stack's database", files: started('restart: always', 'docker compose up -d db'), level: 4 },
    { name: 'the guide starts another file', files: started('', 'docker compose -f other.yml up'), level: 3 },
    {
      name: 'a file that the guide names',
      files: { ...GO, 'compose.test.yml': stack(), ...guide('docker compose -f compose.test.yml up') },
      level: 4,
    },
    { name: 'an example of an override', files: { ...GO, 'compose.override.example.yml': stack() }, level: 3 },
    { name: 'one pinned extra', files: python({ 'requirements/auth.txt': 'jwt==1.0\n' }), level: 2 },
    { name: 'a pinned copy', files: python({ 'requirements/lock.txt': 'Flask==3.0\njinja2==3.1\n' }), level: 3 },
    {
      name: 'a lockfile for each Ruby',
      files: { Gemfile: 'ruby "3.3"\n', 'a.rb': '1', 'gemfiles/3.3.gemfile.lock': '    rake (13.0)\n' },
      level: 3,
    },
    { name: 'CMake downloads a version', files: cmake('find_package(fmt)', FETCH), level: 3 },
    { name: 'CMake downloads a branch', files: cmake('FetchContent_Declare(fmt GIT_TAG main)'), level: 2 },
    { name: 'CMake also takes a system library', files: cmake('find_package(ZLIB)', FETCH), level: 2 },
    { name: 'a gallery of use cases', files: gallery('use-cases', 'README.md'), level: 1 },
    { name: "a program's use cases", files: gallery('use-cases', 'handler.py'), level: 2 },
  ],
});

test('a module of examples is not the product, unless it is all there is', async () => {
  const examples = { 'shop-examples/main.go': 'package main\n' };
  assert.equal((await factsOf({ ...GO, ...examples })).projects.sourceFiles, ['main.go']);
  assert.equal((await factsOf(examples)).projects.sourceFiles, ['shop-examples/main.go']);
});

const make = (text) => ({ ...GO, Makefile: text });

tester.run('run-and-doctor', runAndDoctor, {
  levels: [
    { name: 'a warning', files: { ...GO, 'AGENTS.md': 'Try to avoid running `go clean`.\n' }, level: 2 },
    { name: 'a reminder', files: { ...GO, 'AGENTS.md': "Don't forget to run `go clean`.\n" }, level: 3 },
    { name: 'cleaning an account', files: make('cleanup-previews:\n\tgh release delete preview\n'), level: 2 },
    {
      name: "the web site's clean task",
      files: { ...GO, 'shop.example.org/go.mod': 'module b\n', 'shop.example.org/Makefile': 'clean:\n\trm -r out\n' },
      level: 2,
    },
    {
      name: 'a message about a missing tool',
      files: make(
        'help:\n\t@echo setup\nclean:\n\trm -r out\nsetup:\nifndef GO\n\t@echo "Go is not installed."\n' +
          '\t@echo "Please install it."\n\t@exit 1\nendif\n\tgo mod download\n',
      ),
      level: 4,
    },
  ],
});

test('a build task that only checks builds nothing', async () => {
  const facts = await factsOf({ Makefile: 'build:\n\tcomposer install\n\tphpunit\n' });
  assert.not.ok(operationsOf(facts).some(({ purpose }) => purpose === 'build'));
});

const withData = (Makefile) => ({ 'tests/snapshots/api.json': '{}', Makefile });

tester.run('state-reset', stateReset, {
  levels: [
    { name: "a linter's baseline", files: withData('update-lint-baseline:\n\tphpstan -b\n'), level: 2 },
    { name: 'a short name', files: withData('gen-golden:\n\tgo test ./...\n'), level: 4 },
    { name: 'writing one', files: withData('api-snapshot:\n\tshop dump tests/snapshots/api.json\n'), level: 4 },
    { name: 'comparing one', files: withData('check-snapshot:\n\tshop diff tests/snapshots/api.json\n'), level: 2 },
    { name: "a logger's settings", files: { 'src/test/resources/logback.xml': '<configuration/>' }, level: 1 },
    { name: 'a native extension', files: { Rakefile: 'require "rake/extensiontask"\n' }, level: 3 },
  ],
});

const MODULES = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`shop/part${index}.py`, 'x = 1\n']));
const readIn = (name) => ({ ...MODULES, 'shop/app.py': `def ${name}():\n    chat = Chat(os.getenv("CHAT_TOKEN"))\n` });

tester.run('undeclared-requirement', undeclaredRequirement, {
  valid: [{ name: "in a feature's function", files: readIn('connect_chat') }],
  invalid: [{ name: 'as the program starts', files: readIn('main'), findings: [{ messageId: 'variable' }] }],
});

test.run();
