import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/environment/entry/rule.js';

const json = (value) => JSON.stringify(value, null, 2);
const RANGED = {
  'package.json': json({ name: 'app', engines: { node: '>=22' }, dependencies: { hono: '^4.0.0' } }),
  'src/index.js': 'export const port = 1;\n',
};
const LOCKED = { ...RANGED, 'package-lock.json': json({ packages: { 'node_modules/hono': { version: '4.1.0' } } }) };
const pom = (version) =>
  `<project><artifactId>a</artifactId><properties><java.version>21</java.version></properties>
  <dependencies>
  <dependency><artifactId>b</artifactId><version>${version}</version></dependency></dependencies></project>`;

const PINNED_PROJECTS = {
  Python: { 'requirements.txt': 'flask==3.0.3\n', '.python-version': '3.12\n', 'app.py': 'print(1)\n' },
  Go: { 'go.mod': 'module a\n\ngo 1.23\n', 'main.go': 'package main\n' },
  Rust: { 'Cargo.toml': '[package]\nname = "a"\nrust-version = "1.80"\n', 'Cargo.lock': '[[package]]\nname = "a"\n' },
  Maven: { 'pom.xml': pom('1.2.3') },
  Gradle: { 'build.gradle.kts': 'kotlin { jvmToolchain(21) }\ndependencies { implementation("a:b:1.0") }\n' },
  '.NET': { 'A.csproj': '<Project><PropertyGroup><TargetFramework>net8.0</TargetFramework></PropertyGroup></Project>' },
  Ruby: { Gemfile: 'ruby "3.3.0"\ngem "rack"\n', 'Gemfile.lock': 'GEM\n  specs:\n    rack (3.0.0)\n' },
  PHP: { 'composer.json': json({ require: { php: '^8.2' } }), 'composer.lock': json({ packages: [{ version: '1' }] }) },
  Elixir: { 'mix.exs': 'defmodule A do\n[elixir: "~> 1.16"]\nend\n', 'mix.lock': '%{"a": {:hex, :a, "1.0.0"}}\n' },
  'C++': {
    'CMakeLists.txt': 'project(a)\nset(CMAKE_CXX_STANDARD 20)\n',
    'vcpkg.json': json({ 'builtin-baseline': 'a' }),
  },
  Swift: {
    'Package.swift': '// swift-tools-version:5.9\nPackage(name: "A")\n',
    'Package.resolved': '{"revision": "a"}',
  },
  Dart: {
    'pubspec.yaml': 'name: a\nenvironment:\n  sdk: ^3.4.0\n',
    'pubspec.lock': 'packages:\n  a:\n    version: "1"\n',
  },
  Zig: {
    'build.zig': 'pub fn build() void {}\n',
    'build.zig.zon': '.{ .minimum_zig_version = "0.14.0", .dependencies = .{} }',
  },
};

const DEFINITIONS = {
  '.devcontainer/devcontainer.json': '// shared\n{ "image": "node:22", }\n',
  'mise.toml': '[tools]\nnode = "22"\n',
  '.tool-versions': 'nodejs 22.1.0\n',
  'flake.nix': '{ outputs = _: { devShells.default = mkShell {}; }; }\n',
  'compose.yaml': 'services:\n  db:\n    image: postgres:16\n',
  'docker/compose.dev.yml': 'services:\n  app:\n    build: ..\n',
  'Dockerfile.dev': 'FROM node:22\n',
  Dockerfile: 'FROM node:22 AS dev\nFROM dev AS release\n',
  '.cursor/environment.json': json({ install: 'npm ci' }),
  '.github/workflows/copilot-setup-steps.yml': 'jobs:\n  copilot-setup-steps:\n    steps:\n      - run: npm ci\n',
};

const NOT_DEFINITIONS = {
  Dockerfile: 'FROM node:22\n',
  'compose.yaml': 'services:\n  app:\n    build: .\n    restart: always\n',
  '.devcontainer/devcontainer.json': json({ name: 'app' }),
  'mise.toml': '[tasks.hello]\nrun = "echo hello"\n',
  'flake.nix': '{ outputs = _: { packages.default = app; }; }\n',
  '.github/actions/a/Dockerfile.dev': 'FROM node:22\n',
  '.openhands/setup.sh': 'echo ready\n',
  'examples/demo/.tool-versions': 'nodejs 22.1.0\n',
};

new RuleTester({ test }).run('environment/entry', rule, {
  levels: [
    { name: 'source alone', files: { 'app.py': 'print(1)\n' }, level: 1, next: 'manifest' },
    { name: 'hollow files', files: { 'package.json': '{}', '.nvmrc': '\n', '.env.example': '# none\n' }, level: 1 },
    { name: 'a manifest of another ecosystem', files: { 'a.cabal': 'name: a\n' }, level: 2, evidence: ['a.cabal'] },
    { name: 'a template alone', files: { '.env.example': 'PORT=1\n' }, level: 2 },
    { name: 'ranges without a lockfile', files: RANGED, level: 2, next: 'lockfile' },
    { name: 'a hollow lockfile', files: { ...RANGED, 'package-lock.json': '{}' }, level: 2 },
    { name: "the docs site's lockfile", files: { ...RANGED, 'docs/yarn.lock': 'a:\n  version "1"\n' }, level: 2 },
    { name: 'a range in Maven', files: { 'pom.xml': pom('[1.0,)') }, level: 2 },
    {
      name: 'a moving toolchain name',
      files: { ...PINNED_PROJECTS.Rust, 'Cargo.toml': '[package]\nname = "a"\n', 'rust-toolchain': 'stable\n' },
      level: 2,
      next: 'rust-version',
    },
    {
      name: 'a variable that nothing names',
      files: { ...LOCKED, 'src/index.js': 'if (!process.env.PAY_KEY) throw new Error("no key");\n' },
      level: 2,
      next: 'PAY_KEY',
    },
    { name: 'a definition without pins', files: { ...RANGED, 'mise.toml': DEFINITIONS['mise.toml'] }, level: 2 },
    { name: 'a runtime and a lockfile', files: LOCKED, level: 3, evidence: ['package.json', 'package-lock.json'] },
    {
      name: 'a package inherits the lockfile, and ignores its sibling',
      files: { ...LOCKED, 'a/package.json': json({ name: 'a' }), 'a/a.js': '1', 'b/Dockerfile.dev': 'FROM node\n' },
      scope: 'a',
      level: 3,
    },
    ...Object.entries(PINNED_PROJECTS).map(([name, files]) => ({ name: `a pinned ${name} project`, files, level: 3 })),
    ...Object.entries(DEFINITIONS).map(([path, text]) => ({
      name: `${path} defines the environment`,
      files: { ...LOCKED, [path]: text },
      level: 4,
      evidence: [path],
    })),
    ...Object.entries(NOT_DEFINITIONS).map(([path, text]) => ({
      name: `this ${path} defines no environment`,
      files: { ...LOCKED, [path]: text },
      level: 3,
    })),
  ],
});

test.run();
