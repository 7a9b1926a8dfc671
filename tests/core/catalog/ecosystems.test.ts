import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { stacksOf } from '../../../rules/environment/shared/stacks.js';
import { factsOf } from '../../support/facts.js';

const gleam = {
  id: 'gleam',
  extensions: ['.gleam'],
  manifests: (files) => files.named('gleam.toml'),
  read: (path, files) => ({
    tool: 'gleam',
    dependencies: files.toml(path).get('dependencies').keys(),
    commands: { install: 'gleam deps download' },
  }),
  vendoredFolders: ['hex_cache'],
  lockfiles: [['manifest.toml', /version = /]],
  runtimes: { known: [{ name: 'Gleam', tools: ['gleam'] }], fields: [['gleam.toml', 'Gleam', 'range', ['gleam']]] },
};

const FILES = {
  'gleam.toml': 'gleam = ">= 1.4.0"\n[dependencies]\nwisp = ">= 1.0.0"\n',
  'manifest.toml': 'packages = [{ name = "wisp", version = "1.2.0" }]\n',
  '.tool-versions': 'gleam 1.5.1\n',
  'src/shop.gleam': 'pub fn main() { Nil }\n',
  'hex_cache/wisp/wisp.gleam': 'pub fn ok() { Nil }\n',
};

test("a pack's ecosystem gives projects, sources, runtimes and lockfiles", async () => {
  assert.equal((await factsOf(FILES)).projects.all, []);

  const facts = await factsOf(FILES, { plugins: [{ name: 'acme', ecosystems: [gleam] }] });
  assert.equal(facts.projects.main[0].dependencies, ['wisp']);
  assert.equal(facts.projects.sourceFiles, ['src/shop.gleam']);
  assert.equal(
    facts.environment.runtimes.map(({ version }) => version),
    ['1.5.1', '>= 1.4.0'],
  );
  assert.equal(facts.environment.lockfiles, [{ location: { path: 'manifest.toml', line: 1 } }]);
  assert.is(stacksOf(facts)[0].pinned.location.path, 'manifest.toml');
});

test('an ecosystem with the id of a built-in one replaces it', async () => {
  const plugins = [{ name: 'acme', ecosystems: [{ ...gleam, id: 'go' }] }];
  const { projects } = await factsOf({ ...FILES, 'go.mod': 'module example.com/shop\n' }, { plugins });
  assert.equal(
    projects.all.map(({ tool }) => tool),
    ['gleam'],
  );
});

test('the services of a compose file are listed with the server that each holds', async () => {
  const compose = 'services:\n  db:\n    image: postgis/postgis:17\n  web:\n    build: .\n';
  const { environment } = await factsOf({ 'compose.yaml': compose });
  assert.equal(
    environment.services.map(({ name, server }) => [name, server]),
    [
      ['db', 'PostgreSQL'],
      ['web', undefined],
    ],
  );
});

test.run();
