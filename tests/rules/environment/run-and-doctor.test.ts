import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/environment/run-and-doctor/rule.js';

const GO = { 'go.mod': 'module a\n\ngo 1.23\n', 'main.go': 'package main\n' };
const CLEAN = 'clean:\n\trm -rf out\n';
const HELP = 'help:\n\t@echo "setup, clean"\n';
const CHECKED_SETUP =
  'setup:\n\t@command -v go >/dev/null || { echo "Go is missing. Install it first."; exit 1; }\n\tgo mod download\n';
const DOCTOR = 'doctor:\n\t./tools/doctor.sh\n';
const RUNTIME_CHECK = '#!/bin/sh\ngo version >/dev/null || exit 2\ncommand -v go || echo "Please install Go."\n';
const guided = (extra = '') => ({ ...GO, Makefile: HELP + CHECKED_SETUP + CLEAN + extra });
const scripts = (entries) => ({ 'package.json': JSON.stringify({ name: 'a', scripts: entries }), 'a.js': '1' });

new RuleTester({ test }).run('environment/run-and-doctor', rule, {
  levels: [
    { name: 'no commands', files: { 'a.py': 'print(1)\n' }, level: 1 },
    { name: 'validation alone', files: { Makefile: 'test:\n\tpytest\n' }, level: 1 },
    { name: 'targets that only echo', files: { Makefile: 'setup:\n\techo a\nrun:\n\techo b\n' }, level: 1 },
    { name: 'a manifest supplies no clean', files: GO, level: 2, next: 'clean' },
    { name: 'cleaning the docs', files: { ...GO, Makefile: 'clean-docs:\n\trm -rf site\n' }, level: 2 },
    { name: 'a build that cleans first', files: scripts({ build: 'rimraf dist && tsc' }), level: 2 },
    {
      name: 'two runners',
      files: { Makefile: 'setup:\n\tpip install flask\nrun:\n\tflask run\n', justfile: 'clean:\n    rm -rf out\n' },
      level: 2,
      next: 'one task runner',
    },
    {
      name: 'a clean target beside the native tool',
      files: { ...GO, Makefile: CLEAN },
      level: 3,
      evidence: ['Makefile'],
    },
    { name: 'package scripts', files: scripts({ dev: 'vite', 'db:reset': 'prisma migrate reset' }), level: 3 },
    {
      name: 'a task known by what it runs',
      files: {
        ...GO,
        'compose.yml': 'services:\n  db:\n    image: postgres\n',
        Makefile: 'wipe:\n\tdocker compose down -v\n',
      },
      level: 3,
    },
    { name: 'clean spelled out', files: { ...GO, 'CONTRIBUTING.md': '```sh\ngo clean -cache\n```\n' }, level: 3 },
    {
      name: 'a generated makefile',
      files: { 'configure.ac': 'AC_INIT([a], [1])\n', 'a.c': 'int a;', 'README.md': '```sh\nmake clean\n```\n' },
      level: 3,
    },
    {
      name: "the product's installer is no set-up",
      files: { 'install.sh': '#!/bin/sh\ncurl -O https://example.com/releases/a.tgz\n' },
      level: 1,
    },
    { name: 'help without a check', files: { ...GO, Makefile: HELP + CLEAN }, level: 3, next: 'how to get them' },
    { name: 'a check without help', files: { ...GO, Makefile: CHECKED_SETUP + CLEAN }, level: 3, next: 'help' },
    {
      name: 'a check that belongs to lint',
      files: { ...GO, Makefile: HELP + CLEAN + CHECKED_SETUP.replace('setup', 'lint') },
      level: 3,
    },
    { name: 'help and a check', files: guided(), level: 4, next: 'doctor' },
    { name: 'a doctor for one thing', files: { ...guided(DOCTOR), 'tools/doctor.sh': RUNTIME_CHECK }, level: 4 },
    {
      name: 'a doctor for several things',
      files: { ...guided(DOCTOR), 'tools/doctor.sh': `${RUNTIME_CHECK}pg_isready || echo "Start the database."\n` },
      level: 5,
    },
  ],
});

test.run();
