import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { factsOf } from '../../../support/facts.js';
import { reportOf } from '../../../support/samples.js';

const toolsOf = async (files, ...effects) => (await factsOf(files)).commands.runs(...effects).map(({ tool }) => tool);

test('`nix flake check` runs the checks of the flake, and not its shell hook', async () => {
  const flake = `{
    devShells.default = pkgs.mkShell { shellHook = ''
      ruff check .
    ''; };
    checks.lints = craneLib.cargoClippy { };
    checks.scripts = pkgs.runCommand "scripts" { } ''
      \${pkgs.shellcheck}/bin/shellcheck ''\${src}/run.sh
    '';
  }`;
  const files = { 'flake.nix': flake, justfile: 'check:\n    nix flake check\n' };
  assert.equal(await toolsOf(files, 'lint'), ['cargo clippy', 'shellcheck']);
  assert.equal(await toolsOf({ 'flake.nix': flake }, 'lint'), []);
});

test("an Nx project's targets are tasks", async () => {
  const project = JSON.stringify({ name: 'shop', targets: { lint: { executor: '@nx/eslint:lint' } } });
  const files = { 'package.json': '{}', 'project.json': project };
  assert.equal(await toolsOf({ ...files, 'nx.json': '{}' }, 'lint'), ['eslint']);
  assert.equal(await toolsOf(files, 'lint'), []);
});

test('a rule that forwards any Make target is used once, where it leads to a target', async () => {
  const files = { Makefile: 'all: vet docs\n%: shared-% ;\nshared-vet:\n\tgo vet ./...\n' };
  assert.ok((await toolsOf(files, 'lint')).includes('go vet'));
  assert.equal((await reportOf(files)).diagnostics, []);
});

test('a diff against a freshly generated copy checks for drift', async () => {
  const driftChecks = async (recipe) => {
    const { checks } = await factsOf({ Makefile: `check:\n\t${recipe}\n`, 'schema.json': '{}' });
    return checks.all.filter(({ effects }) => effects.includes('drift-check')).length;
  };
  assert.is(await driftChecks('gen-schema new.json && diff schema.json new.json'), 1);
  assert.is(await driftChecks('gen-schema new.json && diff old.json new.json'), 0);
});

test.run();
