import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/environment/state-reset/rule.js';

const FIXTURE = { 'tests/fixtures/order.json': '{ "id": 1 }\n' };
const CLEAN = { Makefile: 'clean:\n\trm -rf out\n' };
const SNAPSHOTS = {
  'package.json': JSON.stringify({ name: 'a', scripts: { refresh: 'vitest run -u' } }),
  'src/__snapshots__/a.test.ts.snap': 'exports[`a`] = `1`;\n',
};
const CONTAINERS = { 'pyproject.toml': '[project]\nname = "a"\ndependencies = ["testcontainers"]\n' };
const USES_CONTAINERS = { 'tests/test_store.py': 'from testcontainers.postgres import PostgresContainer\n' };

new RuleTester({ test }).run('environment/state-reset', rule, {
  levels: [
    { name: 'nothing', files: { 'a.py': 'print(1)\n' }, level: 1, next: 'clean' },
    { name: 'empty fixtures', files: { 'tests/fixtures/a.json': '', 'tests/fixtures/.gitkeep': '' }, level: 1 },
    { name: "an example's fixtures", files: { 'examples/a/fixtures/a.json': '[1]' }, level: 1 },
    { name: 'test certificates', files: { 'tests/keys/server.pem': 'x' }, level: 2 },
    { name: 'a seeding class', files: { 'src/ShopContextSeed.cs': 'class A {}' }, level: 2 },
    { name: 'a task that removes the output', files: { Makefile: 'remove-dist:\n\trm -rf dist\n' }, level: 3 },
    {
      name: 'a Gradle task that records screenshots',
      files: { ...FIXTURE, 'README.md': 'Run `recordPaparazziDebug` to renew the screenshots.' },
      level: 4,
    },
    { name: 'fixtures', files: FIXTURE, level: 2 },
    { name: 'a template', files: { '.env.sample': 'PORT=1\n' }, level: 2 },
    { name: 'a clean that only echoes', files: { ...FIXTURE, Makefile: 'clean:\n\techo done\n' }, level: 2 },
    { name: 'containers without a reset', files: { ...FIXTURE, ...CONTAINERS, ...USES_CONTAINERS }, level: 2 },
    { name: 'clean', files: { ...FIXTURE, ...CLEAN }, level: 3, next: 'regenerate' },
    { name: 'containers that no test uses', files: { ...CLEAN, ...CONTAINERS }, level: 3 },
    {
      name: 'an update with nothing to update',
      files: { ...CLEAN, 'package.json': SNAPSHOTS['package.json'] },
      level: 3,
    },
    {
      name: 'default tests that go online',
      files: { ...SNAPSHOTS, ...CLEAN, 'CONTRIBUTING.md': 'The tests require internet access.\n' },
      level: 3,
      next: 'opt-in',
    },
    {
      name: 'only integration tests go online',
      files: { ...SNAPSHOTS, 'CONTRIBUTING.md': 'The integration tests require internet access.\n' },
      level: 4,
    },
    { name: 'snapshots and their update', files: SNAPSHOTS, level: 4, evidence: ['package.json'] },
    {
      name: 'a switch that guidance gives',
      files: { ...FIXTURE, 'CONTRIBUTING.md': 'Pass `-update` to regenerate the golden files.\n' },
      level: 4,
    },
    {
      name: 'an update command that does not exist',
      files: { ...FIXTURE, ...CLEAN, 'CONTRIBUTING.md': 'Update snapshots:\n\n```sh\nmake test UPDATE=1\n```\n' },
      level: 3,
    },
    {
      name: 'a test about SQL text',
      files: { ...CLEAN, 'tests/test_db.py': 'assert quote("a; DROP DATABASE b") != "CREATE DATABASE a"\n' },
      level: 3,
    },
    {
      name: 'a database that tests do not start',
      files: { ...SNAPSHOTS, 'api/package.json': JSON.stringify({ dependencies: { pg: '8' } }) },
      level: 4,
      next: 'PostgreSQL',
    },
    { name: 'a remover in a variable', files: { Makefile: 'clean:\n\t-$(RM) *.o\n' }, level: 3 },
    {
      name: "a set-up script's own switch",
      files: {
        'bin/setup': '#!/bin/sh\n[ "$1" = --reset ] && ./wipe\nbundle install\n',
        wipe: '#!/bin/sh\nrm app.db\n',
        'README.md': '```sh\nbin/setup --reset\n```\n',
      },
      level: 3,
    },
    { name: 'containers in a test', files: { ...CLEAN, ...CONTAINERS, ...USES_CONTAINERS }, level: 5 },
    {
      name: 'a database for each test',
      files: { ...CLEAN, 'tests/conftest.py': 'run(f"CREATE DATABASE {name}")\nrun(f"DROP DATABASE {name}")\n' },
      level: 5,
      evidence: ['tests/conftest.py'],
    },
  ],
});

test.run();
