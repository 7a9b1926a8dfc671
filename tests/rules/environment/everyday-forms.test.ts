import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import brokenSetup from '../../../rules/environment/broken-setup.js';
import conflictingToolchain from '../../../rules/environment/conflicting-toolchain/rule.js';
import entry from '../../../rules/environment/entry/rule.js';
import interactiveSetup from '../../../rules/environment/interactive-setup/rule.js';
import runAndDoctor from '../../../rules/environment/run-and-doctor/rule.js';
import silentSetupFailure from '../../../rules/environment/silent-setup-failure/rule.js';
import stateReset from '../../../rules/environment/state-reset/rule.js';
import undeclaredRequirement from '../../../rules/environment/undeclared-requirement.js';
import { TESTED_PROJECT, workflow } from '../../support/ci.js';

const tester = new RuleTester({ test });
const node = (fields = {}) => ({
  'package.json': JSON.stringify({ name: 'shop', scripts: { test: 'node --test' }, ...fields }),
});
const server = (text) => ({ ...node(), 'src/server.js': text });
const ci = (steps, settings = '') => ({ '.github/workflows/ci.yml': workflow('pull_request', steps, settings) });
const quiet = (cases) => Object.entries<Record<string, string>>(cases).map(([name, files]) => ({ name, files }));
const reported = (messageId, cases) => quiet(cases).map((each) => ({ ...each, findings: [{ messageId }] }));

tester.run('undeclared-requirement', undeclaredRequirement, {
  valid: quiet({
    'a default': server('connect(process.env.DATABASE_URL ?? "sqlite:dev");\n'),
    'a default on the next line': server('const url =\n  process.env.DATABASE_URL\n  || "sqlite:dev";\n'),
    'an optional credential': server('const key = process.env.MAPS_KEY;\nif (key) addMaps(key);\n'),
    'a plain switch': server('const verbose = process.env.VERBOSE;\n'),
    'a guarded lookup': { ...TESTED_PROJECT, 'app.py': 'mode = os.environ["MODE"] if "MODE" in os.environ else 1\n' },
    'a login for publishing': { ...node(), '.npmrc': '//registry.npmjs.test/:_authToken=$' + '{NPM_TOKEN}\n' },
    'a public index': { ...TESTED_PROJECT, 'requirements.txt': '--extra-index-url https://wheels.example.org/cpu\n' },
    'a server that the guide names': {
      ...server('connect("redis://localhost:6379");\n'),
      'README.md': '# Shop\n\nStart Redis first.\n',
    },
  }),
  invalid: [
    ...reported('variable', {
      'an argument': server('const payments = new Payments(process.env.PAYMENTS_KEY);\n'),
      'an unpacked name': server('const { DATABASE_URL, PORT = 80 } = process.env;\n'),
      'a read in a function': { ...TESTED_PROJECT, 'shop/mail.py': 'def send():\n    post(os.getenv("MAIL_TOKEN"))\n' },
    }),
    ...reported('service', {
      'a server on this machine': server('connect("redis://localhost:6379");\n'),
      'a server that only CI starts': { ...TESTED_PROJECT, ...ci(['pytest'], 'services: { db: { image: postgres } }') },
    }),
    ...reported('registry', {
      'a private index': {
        ...TESTED_PROJECT,
        'requirements.txt': '--index-url https://pypi.corp.example.com/simple\n',
      },
      'a private scope': {
        ...node({ dependencies: { '@shop/ui': '1' } }),
        '.npmrc': '@shop:registry=https://npm.internal.example.com/\n',
      },
    }),
  ],
});

tester.run('interactive-setup', interactiveSetup, {
  valid: quiet({
    'it may finish first': { 'bin/setup': '#!/bin/sh\nnpm ci\n[ -f .env ] && exit 0\nread -p "Key: " key\n' },
    'it looks for CI': { 'bin/setup': '#!/bin/sh\n[ -n "$CI" ] && exec npm ci\nread -p "Key: " key\n' },
  }),
  invalid: reported('prompts', {
    'beside `npm ci`': { ...node(), 'setup.sh': '#!/bin/sh\nread -p "Key: " key\nnpm ci\nexit 0\n' },
    'it only writes a file': { 'scripts/setup.sh': '#!/bin/sh\nread name\necho "NAME=$name" > .env\n' },
    'in `main`': { Makefile: 'setup:\n\tpython ask.py\n', 'ask.py': 'def main():\n    name = input("Name: ")\n' },
    'in Node.js': {
      ...node({ scripts: { setup: 'node ask.js' } }),
      'ask.js': 'const name = await lines.question("?");\n',
    },
    'in a dev container': {
      '.devcontainer/devcontainer.json': '{ "image": "debian", "postCreateCommand": "sh .devcontainer/ask.sh" }',
      '.devcontainer/ask.sh': 'read -p "Name: " name\nnpm ci\n',
    },
  }),
});

tester.run('silent-setup-failure', silentSetupFailure, {
  invalid: reported('silent', {
    'a branch': { 'bin/setup': '#!/bin/sh\nif [ ! -f .env ]; then\n  exit 1\nfi\nnpm ci\n' },
    'discarded output': { 'bin/setup': '#!/bin/sh\nnpm ci >/dev/null 2>&1 || exit 1\n' },
  }),
});

const setUpNode = (version) => `{ uses: actions/setup-node@v4, with: { node-version: ${version} } }`;
const MODERN = node({ engines: { node: '>=20' } });
const PNPM = node({ packageManager: 'pnpm@9.0.0' });

tester.run('conflicting-toolchain', conflictingToolchain, {
  valid: quiet({
    'CI tries the oldest of the range': { ...MODERN, '.nvmrc': '22\n', ...ci([setUpNode(20), 'npm test']) },
    'CI tries several': { ...MODERN, ...ci([setUpNode(18), 'npm test', setUpNode(20), 'npm test']) },
    'CI tries two package managers': { ...PNPM, ...ci(['npm install', 'pnpm install']) },
    'CI installs the package manager': { ...PNPM, ...ci(['npm install --global pnpm']) },
  }),
  invalid: [
    ...reported('runtime', {
      'CI tests on an unsupported version': { ...MODERN, ...ci([setUpNode(16), 'npm test']) },
      'the image is too old': { ...MODERN, Dockerfile: 'FROM node:16-alpine\n' },
    }),
    ...reported('package-manager', { 'CI installs with another tool': { ...PNPM, ...ci(['npm ci']) } }),
  ],
});

tester.run('broken-setup', brokenSetup, {
  invalid: reported('missing', {
    'a script that carries on': { ...node(), 'setup.sh': '#!/bin/sh\ncp .env.example .env\nnpm ci\n' },
  }),
});

tester.run('entry', entry, {
  levels: [
    {
      name: 'the only manifest belongs to a side tool',
      files: { 'shop.c': 'int main() {}\n', 'utils/report/requirements.txt': 'rich\n' },
      level: 1,
    },
    {
      name: 'a Swift package with nothing to pin',
      files: {
        'Package.swift': '// swift-tools-version:5.9\nlet package = Package(name: "Shop")\n',
        'Shop.swift': 'let a = 1\n',
      },
      level: 3,
    },
    {
      name: 'a web page below the product names no runtime',
      files: {
        'go.mod': 'module shop\n\ngo 1.22\n',
        'main.go': 'package main\n',
        'web/package.json': '{ "dependencies": { "left-pad": "1.3.0" } }',
        'web/page.js': 'render();\n',
      },
      level: 3,
    },
  ],
});

tester.run('run-and-doctor', runAndDoctor, {
  levels: [
    {
      name: 'cleaning only the manual',
      files: { ...TESTED_PROJECT, Makefile: 'api-clean:\n\trm -rf docs/api\n' },
      level: 2,
    },
    {
      name: 'a preflight that tests',
      files: { ...TESTED_PROJECT, Makefile: 'preflight:\n\tuv sync\n\tpytest\n' },
      level: 2,
    },
  ],
});

tester.run('state-reset', stateReset, {
  levels: [
    {
      name: 'inline snapshots',
      files: {
        ...node({ scripts: { renew: 'vitest run -u' }, devDependencies: { vitest: '3' } }),
        'total.test.js': 'test("total", () => expect(total()).toMatchInlineSnapshot(`3`));\n',
      },
      level: 4,
    },
  ],
});

test.run();
