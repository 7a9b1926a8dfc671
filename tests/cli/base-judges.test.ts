import { readdirSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { openPullRequest, runAction } from '../support/action.js';
import { CI, changed } from '../support/changes.js';
import { run, runJson } from '../support/cli.js';
import { temporaryIn } from '../support/platform.js';
import { createFolder, createRepository, git, writeFiles } from '../support/repository.js';
import { DEAD_REFERENCE, STALE, TIDY } from '../support/samples.js';

const STRICT = JSON.stringify({ rules: { [DEAD_REFERENCE]: 'error' } });
const EXPORTED = `module.exports = ${STRICT};`;
const PASSING = 'process.exit(0);';
const GUTTED = { [CI]: null, 'AGENTS.md': null };
const DEAD_LINK = { 'AGENTS.md': STALE['AGENTS.md'] };
const DIFF = ['diff', '--base', 'HEAD~1'];
const NEW_ERROR = ['The change brings 1 new error.'];
const IGNORING = { '.gitignore': 'node_modules\nbuilt\n' };
const manifest = (devDependencies) => JSON.stringify({ ...JSON.parse(TIDY['package.json']), devDependencies });

function assertClosed(cwd, cause, ...flags) {
  const { status, stdout, stderr } = run([...DIFF, '--trust', ...flags], { cwd });
  assert.equal([status, stdout], [2, '']);
  assert.match(stderr, cause);
}

test('code that a change adds does not run, with or without --trust', async () => {
  const added = [{ 'fluency.config.cjs': PASSING }, { '.fluencyrc': 'plugins: [./p.cjs]', 'p.cjs': PASSING }];
  for (const code of added) {
    const cwd = changed(TIDY, { ...GUTTED, ...code });
    for (const trust of [[], ['--trust']]) {
      const diff = runJson([...DIFF, '--max-drop', '2', ...trust], { cwd });
      assert.is(diff.status, 1);
      assert.equal(diff.settingsChanges.map(({ path }) => path).sort(), Object.keys(code).sort());
    }
    const request = openPullRequest(TIDY);
    const event = request.push({ ...GUTTED, ...code });
    assert.is((await runAction(request.checkOut(), { event, inputs: { 'max-drop': '2' } })).status, 1);
  }
});

const EDITS = {
  'an edited configuration': [{ 'fluency.config.cjs': EXPORTED }, { 'fluency.config.cjs': PASSING }],
  'a deleted configuration': [{ 'fluency.config.cjs': EXPORTED }, { 'fluency.config.cjs': null }],
  'a deleted pack': [
    {
      '.fluencyrc': '{ plugins: [./p.cjs], extends: acme/all }',
      'p.cjs': `module.exports = { name: 'acme', presets: { all: ${STRICT} } };`,
    },
    { '.fluencyrc': null, 'p.cjs': null },
  ],
  'a module under a computed name': [
    { 'fluency.config.cjs': "module.exports = require(['.', 'ci', 'a.cjs'].join('/'));", 'ci/a.cjs': EXPORTED },
    { 'ci/a.cjs': PASSING },
  ],
  'a new file that require() would prefer': [
    { 'fluency.config.cjs': "module.exports = require('./ci/a');", 'ci/a.json': STRICT },
    { 'ci/a.js': PASSING },
  ],
  'a file read from the current folder': [
    { 'fluency.config.cjs': "module.exports = JSON.parse(require('fs').readFileSync('a.json'));", 'a.json': STRICT },
    { 'a.json': '{}' },
  ],
  'a workspace package': [
    {
      ...IGNORING,
      'fluency.config.mjs': "export { default } from 'house';",
      'node_modules/house': { symlink: '../house' },
      'house/package.json': '{}',
      'house/index.js': EXPORTED,
    },
    { 'house/index.js': PASSING },
  ],
  'a committed package': [
    { '.fluencyrc': 'extends: house', 'node_modules/house/index.js': EXPORTED },
    { 'node_modules/house/index.js': PASSING },
  ],
};

for (const [name, [before, change]] of Object.entries(EDITS)) {
  test(`${name} judges as the base has it, and leaves no copy behind`, () => {
    const temporary = createFolder();
    const cwd = changed({ ...TIDY, ...before }, { ...DEAD_LINK, ...change });
    const diff = runJson([...DIFF, '--trust'], { cwd, env: temporaryIn(temporary) });
    assert.equal([diff.failures, diff.caveats, readdirSync(temporary)], [NEW_ERROR, [], []]);
  });
}

test('the Action runs the base’s code, whichever side is checked out', async () => {
  const config = `import { defineConfig } from 'fluency-lint';\nexport default defineConfig(${STRICT});`;
  const request = openPullRequest({ ...TIDY, 'fluency.config.mjs': config });
  const event = request.push({ ...DEAD_LINK, 'fluency.config.mjs': PASSING });
  const checkouts = { pull_request: request.checkOut(), pull_request_target: request.checkOut('main') };
  for (const [name, clone] of Object.entries(checkouts)) {
    const { status, stdout } = await runAction(clone, { event, name, inputs: { 'min-score': '0' } });
    assert.is(status, 1);
    assert.match(stdout, NEW_ERROR[0]);
  }
  const alone = await runAction(request.checkOut('topic'), { name: 'workflow_run', inputs: { 'min-score': '0' } });
  assert.is(alone.status, 2);
  assert.match(alone.stdout, 'Set base-ref');
});

test('the Action reads no file outside the repository for a change', async () => {
  const outside = createFolder({ 'out.yaml': 'privateKey: 1' });
  const request = openPullRequest(TIDY);
  const event = request.push({ '.fluencyrc': `extends: ${outside}/out.yaml` });
  const options = { event, name: 'pull_request_target', inputs: { 'max-drop': '2' } };
  const { status, stdout } = await runAction(request.checkOut('main'), options);
  assert.is(status, 2);
  assert.match(stdout, 'must be a file inside the repository');
});

test('the Action fetches the files that a partial clone lacks', async () => {
  const request = openPullRequest(TIDY);
  const event = request.push(GUTTED);
  git(request.origin, 'config', 'uploadpack.allowFilter', 'true');
  const clone = createFolder();
  git(clone, 'clone', '--quiet', '--no-local', '--filter=tree:0', '--branch=topic', request.origin, '.');
  assert.is((await runAction(clone, { event, inputs: { 'max-drop': '2' } })).status, 1);
});

const INSTALLED = {
  ...TIDY,
  ...IGNORING,
  'package.json': manifest({ house: '1.0.0' }),
  'node_modules/house/package.json': '{ "dependencies": { "brick": "*" } }',
  'node_modules/house/index.js': "module.exports = require('brick');",
  'node_modules/brick/index.js': EXPORTED,
  '.fluencyrc': 'extends: house',
};

const LOCKS = {
  'package-lock.json': (name, version) => JSON.stringify({ packages: { [`node_modules/${name}`]: { version } } }),
  'pnpm-lock.yaml': (name, version) => `packages:\n\n  ${name}@1.0.0:\n    resolution: {integrity: ${version}}\n`,
  'yarn.lock': (name, version) => `"${name}@*":\n  version "${version}"\n`,
};

test('an installed package judges only while the change leaves it and its dependencies alone', () => {
  const bumped = { 'package.json': manifest({ house: '2.0.0' }) };
  assertClosed(changed(INSTALLED, bumped), 'The package "house" is not installed as the base has it');
  const required = { '.fluencyrc': null, 'fluency.config.cjs': "module.exports = require('house');" };
  assertClosed(changed({ ...INSTALLED, ...required }, bumped), 'The package "house" is not installed');
  for (const [path, lock] of Object.entries(LOCKS)) {
    const bump = (name) =>
      changed({ ...INSTALLED, [path]: lock(name, '1') }, { ...DEAD_LINK, [path]: lock(name, '2') });
    assertClosed(bump('brick'), 'The package "brick", which "house" needs,');
    assert.equal(runJson([...DIFF, '--trust'], { cwd: bump('other') }).failures, NEW_ERROR);
  }
});

test('a change of a package is judged from a checkout of the base', () => {
  const cwd = changed(INSTALLED, { ...DEAD_LINK, 'package.json': manifest({ house: '2.0.0' }) });
  git(cwd, 'checkout', '--quiet', 'HEAD~1');
  assert.equal(runJson(['diff', '--base', 'HEAD', '--head', 'main', '--trust'], { cwd }).failures, NEW_ERROR);
});

test('a change cannot commit code over an installed package', () => {
  const cwd = createRepository(INSTALLED);
  writeFiles(cwd, { 'node_modules/brick/index.js': PASSING });
  git(cwd, 'add', '--force', 'node_modules/brick');
  git(cwd, 'commit', '--quiet', '--message', 'Change');
  assertClosed(cwd, 'The package "brick"');
});

test('where the base’s settings cannot be had, nothing passes', () => {
  assertClosed(
    changed({ ...TIDY, '.fluencyrc': 'rulez: {}' }, { '.fluencyrc': STRICT }),
    /base’s configuration.*rulez/,
  );
  assertClosed(changed(TIDY, { 'ci.cjs': PASSING }), /base’s .*ci.cjs: It does not exist/, '--config', 'ci.cjs');
  const built = { ...TIDY, ...IGNORING, '.fluencyrc': 'plugins: [./built/p.cjs]', 'built/p.cjs': PASSING };
  assertClosed(changed(built, {}), /base’s .*p.cjs: It does not exist/);
  const baseline = '.fluency-baseline.jsonl';
  assertClosed(changed({ ...TIDY, [baseline]: '<<<<<<<' }, { [baseline]: null }), 'The base’s baseline');
});

test('what a sparse checkout leaves out is no change', () => {
  const cwd = changed(TIDY, {});
  git(cwd, 'sparse-checkout', 'set', 'src');
  const { delta, caveats, head } = runJson(DIFF, { cwd });
  assert.equal([delta, caveats, head.score], [0, [], runJson([createRepository(TIDY)]).score]);
});

test('staged code does not judge its own commit', () => {
  const before = { ...IGNORING, 'fluency.config.cjs': "module.exports = require('./a.cjs');", 'built/b.cjs': EXPORTED };
  const edited = createRepository({ ...TIDY, ...before, 'a.cjs': "module.exports = require('./built/b.cjs');" });
  const first = createFolder(TIDY);
  git(first, 'init', '--quiet');
  const added = { 'fluency.config.cjs': PASSING };
  const cases = [
    [edited, { 'a.cjs': PASSING }, 'error'],
    [createRepository(TIDY), added, 'warn'],
    [first, added, 'warn'],
  ];
  for (const [cwd, change, severity] of cases) {
    writeFiles(cwd, { ...DEAD_LINK, ...change });
    git(cwd, 'add', '--all');
    const { status, findings } = runJson(['--staged', '--trust'], { cwd });
    assert.equal([status, findings.find(({ ruleId }) => ruleId === DEAD_REFERENCE).severity], [1, severity]);
  }
});

test.run();
