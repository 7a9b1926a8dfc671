import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { factsOf } from '../../support/facts.js';

const pkg = (settings = {}) => JSON.stringify({ name: 'a', ...settings });
const projectsOf = async (files, lens = {}) => (await factsOf(files, lens)).projects;
const folders = (projects) => projects.map(({ directory }) => directory);

const MANIFESTS = [
  ['package.json', pkg({ packageManager: 'pnpm@9.0.0', devDependencies: { vite: '5' } }), 'javascript', 'pnpm', 'vite'],
  ['pyproject.toml', '[project]\ndependencies = ["Flask_Login>=1"]\n[tool.uv]\n', 'python', 'uv', 'flask-login'],
  ['go.mod', 'module a\nrequire (\n\tb.org/b v1.0.0\n\tc.org/c v1.0.0 // indirect\n)\n', 'go', 'go', 'b.org/b'],
  ['Cargo.toml', '[package]\nname = "a"\n[dependencies]\nserde = "1"\n', 'rust', 'cargo', 'serde'],
  ['build.gradle', "dependencies { api 'org.b:b:1.0' }\n", 'jvm', 'gradle', 'org.b:b'],
  [
    'A.csproj',
    '<Project><ItemGroup><PackageReference Include="xunit" /></ItemGroup></Project>',
    'dotnet',
    'dotnet',
    'xunit',
  ],
  ['Gemfile', 'gem "rack"\n', 'ruby', 'bundle', 'rack'],
  ['composer.json', '{ "require": { "php": "^8", "b/b": "1" } }', 'php', 'composer', 'b/b'],
  ['mix.exs', 'defmodule A do\n  [{:plug, "~> 1.0"}]\nend\n', 'elixir', 'mix', 'plug'],
  ['CMakeLists.txt', 'project(a C)\nfind_package(ZLIB)\n', 'c', 'cmake', 'ZLIB'],
  ['Package.swift', 'Package(name: "A", [.package(url: "https://example.com/b.git")])', 'swift', 'swift', 'b'],
  ['pubspec.yaml', 'name: a\ndependencies:\n  flutter: { sdk: flutter }\n', 'dart', 'flutter', 'flutter'],
  ['build.zig', 'pub fn build(b: *Build) void {}\n', 'zig', 'zig'],
];

for (const [name, text, ecosystem, tool, ...dependencies] of MANIFESTS) {
  test(`reads ${name} in a subfolder, and not when it is empty`, async () => {
    const { all } = await projectsOf({ [`app/${name}`]: text, [`other/${name}`]: '' });
    assert.equal(
      all.map((project) => [project.directory, project.ecosystem, project.tool, project.dependencies]),
      [['app', ecosystem, tool, dependencies]],
    );
  });
}

test("leaves out what is not the repository's own, and sets side projects apart", async () => {
  const others = ['examples/a', 'vendor/a', 'tests/cases/a', 'tests/tiny', 'templates/a', 'docs', 'tools', 'e2e'];
  const { all, main } = await projectsOf({
    'package.json': pkg(),
    'site/package.json': pkg({ dependencies: { vitepress: '1' } }),
    'dist/package.json': '{ "type": "module" }',
    ...Object.fromEntries(others.map((folder) => [`${folder}/package.json`, pkg()])),
  });
  assert.equal(folders(all), ['', 'docs', 'e2e', 'site', 'tools']);
  assert.equal(folders(main), ['', 'e2e']);
});

test('a manifest that is only there for tools is a side project', async () => {
  const { main, owning } = await projectsOf({ 'package.json': pkg(), 'go.mod': 'module a\n', 'a.go': 'package a\n' });
  assert.equal(
    main.map(({ ecosystem }) => ecosystem),
    ['go'],
  );
  assert.is(owning('').ecosystem, 'go');
});

test('source files leave out tests, settings, documentation and scripts', async () => {
  const paths = ['src/a.ts', 'src/a.test.ts', 'tests/b.ts', 'vite.config.ts', 'docs/conf.py', 'scripts/c.js'];
  const { sourceFiles } = await projectsOf(Object.fromEntries(paths.map((path) => [path, '1'])));
  assert.equal(sourceFiles, ['src/a.ts']);
});

const WORKSPACES = [
  ['package.json', pkg(), { 'package.json': pkg({ workspaces: ['parts/*', '!parts/b'] }) }],
  ['package.json', pkg(), { 'package.json': pkg(), 'pnpm-workspace.yaml': "packages: ['./parts/a/']" }],
  ['Cargo.toml', '[package]', { 'Cargo.toml': '[workspace]\nmembers = ["parts/*"]\nexclude = ["parts/b"]' }],
  ['pyproject.toml', '[project]', { 'pyproject.toml': '[tool.uv.workspace]\nmembers = ["parts/a"]' }],
  ['go.mod', 'module a', { 'go.work': 'go 1.23\nuse (\n\t./parts/a\n)\n' }],
  ['pom.xml', '<project/>', { 'pom.xml': '<project><modules><module>parts/a</module></modules></project>' }],
  ['build.gradle', 'plugins {}', { 'settings.gradle': "include ':gone',\n  ':parts:a'\n" }],
];

for (const [manifest, text, root] of WORKSPACES) {
  test(`lists the members that ${Object.keys(root).at(-1)} names`, async () => {
    const { all, members } = await projectsOf({
      ...root,
      [`parts/a/${manifest}`]: text,
      [`parts/b/${manifest}`]: text,
    });
    assert.equal(members(all[0]), ['parts/a']);
  });
}

test('a scope keeps what is above it, and drops its siblings', async () => {
  const files = { 'package.json': pkg(), 'a/package.json': pkg(), 'b/package.json': pkg() };
  assert.equal(folders((await projectsOf(files, { scope: 'a' })).main), ['', 'a']);
});

test.run();
