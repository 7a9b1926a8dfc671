import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { once } from '../../core/collections.js';
import { openPullRequest, runAction } from '../support/action.js';
import { PROJECT_ROOT } from '../support/cli.js';
import { EXTENDS, GO, install, LAYOUTS, ORGANISATION_PACK } from '../support/installations.js';
import { posixTest } from '../support/platform.js';
import { projectAt } from '../support/project.js';
import { commit, createFolder, createRepository, git, writeFiles } from '../support/repository.js';

const GLOBAL = LAYOUTS['npm i -g'];
const marker = join(createFolder(), 'ran');
const MARKING = `require('fs').writeFileSync(${JSON.stringify(marker)}, '');\nmodule.exports = { name: 'other' };\n`;
const manifest = (name, more = {}) => JSON.stringify({ name, version: '1.0.0', ...more });
const PACK = { keywords: ['fluency-lint-pack'] };
const ofAcme = ({ stdout }) =>
  JSON.parse(stdout)
    .findings.flatMap(({ ruleId }) => ruleId.match(/^acme\/.*/) ?? [])
    .sort();

const lint = once(() => {
  const top = createFolder();
  cpSync(join(PROJECT_ROOT, 'examples/rule-pack'), join(top, GLOBAL[0], 'fluency-pack-acme'), { recursive: true });
  return install(GLOBAL, { top });
});

for (const [name, layout] of Object.entries(LAYOUTS)) {
  posixTest(`a preset loads in a Go repository after ${name}`, () => {
    const result = (layout === GLOBAL ? lint() : install(layout))(createFolder({ ...GO, ...EXTENDS }), ['--json']);
    assert.is(result.status, 1, result.stderr);
    assert.equal(ofAcme(result), ['acme/ask-first', 'acme/security-policy']);
  });
}

posixTest('a cache inside the checkout serves too', () => {
  const root = createRepository({ ...GO, ...EXTENDS, '.gitignore': '_npx\n' });
  assert.is(ofAcme(install(LAYOUTS['npx -p'], { top: root })(root, ['--json'])).length, 2);
});

posixTest('a linked linter finds its packs, in the workers of a fleet too', () => {
  const root = createFolder(GO);
  const args = ['fleet', root, '--preset', '@acme/fluency-config/preset.yaml', '--json'];
  const [first] = JSON.parse(install(GLOBAL, { isLinked: true })(root, args).stdout).rules;
  assert.equal([first.ruleId, first.repos.length], ['acme/security-policy', 1]);
});

posixTest('a pack with code needs no trust, in a scan, a commit or a diff, and lends none', () => {
  const root = createRepository({
    ...GO,
    '.fluencyrc.yaml': 'plugins: [fluency-pack-acme]\n',
    'docs/runbook.md': 'Undo.\n',
  });
  git(root, 'rm', '--quiet', 'docs/runbook.md');
  for (const args of [[], ['--staged']]) assert.equal(ofAcme(lint()(root, ['--json', ...args])), ['acme/runbook']);
  assert.match(lint()(root, ['diff', '--base', 'main', '--json']).stdout, 'acme/runbook');
  commit(root, { '.fluencyrc.yaml': 'plugins: [fluency-pack-acme, ./own.cjs]\n', 'own.cjs': MARKING });
  assert.match(lint()(root).stderr, 'own.cjs is code of this repository');
  assert.not(existsSync(marker));
});

test('a repository gets no other installed code to run', async () => {
  const top = createFolder({
    'node_modules/tool/package.json': manifest('tool'),
    'node_modules/tool/index.js': MARKING,
    'node_modules/pack/package.json': manifest('pack', PACK),
    'node_modules/pack/index.js': "module.exports = { name: 'pack' };\n",
    'node_modules/pack/release.js': MARKING,
    'node_modules/pack/node_modules/dependency/index.js': MARKING,
  });
  const outcomeOf = (name, files = {}, path = (_root) => join(top, 'node_modules')) => {
    const root = createFolder({ '.fluencyrc.json': JSON.stringify({ plugins: [name] }), ...files });
    process.env.NODE_PATH = path(root);
    return projectAt(root).then(({ settings }) => `Loaded ${settings.packs}`, String);
  };
  const { NODE_PATH = '' } = process.env;
  try {
    assert.is(await outcomeOf('pack'), 'Loaded pack');
    assert.match(await outcomeOf('tool'), 'lacks the keyword "fluency-lint-pack"');
    assert.match(await outcomeOf('pack/release.js'), 'does not list under "exports"');
    for (const way of ['../tool/index.js', '%2e%2e/tool/index.js', 'node_modules/dependency/index.js']) {
      assert.match(await outcomeOf(`pack/${way}`), 'leads out of the pack');
    }
    const committed = (folder) => ({
      [`${folder}/package.json`]: manifest('own', PACK),
      [`${folder}/index.js`]: MARKING,
    });
    assert.match(await outcomeOf('pack', committed('node_modules/pack')), 'is code of this repository');
    const inside = (root) => join(root, 'tools/node_modules');
    assert.match(await outcomeOf('own', committed('tools/node_modules/own'), inside), 'is not installed');
    const linking = (root) =>
      join(createFolder({ 'node_modules/own': { symlink: join(root, 'own') } }), 'node_modules');
    assert.match(await outcomeOf('own', committed('own'), linking), 'is not installed');
  } finally {
    process.env.NODE_PATH = NODE_PATH;
  }
  assert.not(existsSync(marker));
});

posixTest('the example’s template takes a Go repository from nothing to passing', () => {
  const root = createRepository(GO);
  git(root, 'remote', 'add', 'origin', 'git@github.com:acme/till.git');
  const read = (path) => readFileSync(join(root, path), 'utf8');
  const args = ['init', '--template', '@acme/fluency-config', '--ci', '--pack', '@acme/fluency-config@1.0.0'];
  assert.match(lint()(root, args).stdout, /Template +Wrote .fluencyrc.yaml, AGENTS.md and SECURITY.md/);
  assert.match(read('AGENTS.md'), /## Commands\n[^#]*`make test`[\s\S]*## Ask first/);
  const job = read('.github/workflows/fluency-lint.yml');
  assert.match(job, /npm install --global "[^"]+" "@acme\/fluency-config@1.0.0"\n/);
  assert.not.match(job, '--trust');
  const scanned = lint()(root, ['--json']);
  assert.equal([scanned.status, ofAcme(scanned)], [0, []]);

  writeFiles(root, { 'SECURITY.md': 'Ours.\n' });
  assert.match(lint()(root, args).stdout, /SECURITY.md\s+already\s+exists/);
  assert.is(read('SECURITY.md'), 'Ours.\n');
});

posixTest('a rule about the missing file holds nothing back, and the job asks where the pack is from', () => {
  const root = createRepository({ ...GO, ...EXTENDS, '.gitlab-ci.yml': 'test:\n  script: make test\n' });
  const { stdout } = lint()(root, ['init', '--agents-md', '--ci']);
  assert.match(stdout, /Wrote AGENTS.md[\s\S]*has no section "Ask first"[\s\S]*FLUENCY_LINT_PACKS/);
  assert.match(readFileSync(join(root, '.gitlab/fluency-lint.yml'), 'utf8'), '" ${FLUENCY_LINT_PACKS:?');
});

posixTest('a template can be one file, takes guards, and follows no link; a bad one writes nothing', () => {
  const root = createRepository({ ...GO, Makefile: `${GO.Makefile}deploy:\n\tterraform apply -auto-approve\n` });
  const outside = createFolder({
    'ours.md': '# Ours\n',
    'code/fluency.config.js': '',
    'bad/.fluencyrc': 'extends: no',
  });
  for (const name of ['code', 'bad', 'nothing']) {
    assert.is(lint()(root, ['init', '--template', join(outside, name)]).status, 2);
  }
  assert.is(lint()(root, ['init', '--ci', '--pack', 'https://me:secret@example.com/pack.tgz']).status, 2);
  assert.is(git(root, 'status', '--porcelain'), '');

  lint()(root, ['init', '--template', join(outside, 'ours.md')]);
  assert.is(readFileSync(join(root, 'AGENTS.md'), 'utf8'), '# Ours\n');
  const template = createFolder({
    '.claude/settings.json': '{ "model": "ours" }\n',
    'link.md': { symlink: join(outside, 'ours.md') },
  });
  lint()(root, ['init', '--template', template, '--guards', '--agent', 'claude-code']);
  assert.match(readFileSync(join(root, '.claude/settings.json'), 'utf8'), /"ours"[\s\S]*make deploy/);
  assert.not(existsSync(join(root, 'link.md')));
});

test('the Action installs a pack, and a pull request can neither drop it nor bring its own', async () => {
  const request = openPullRequest({ ...GO, ...EXTENDS, 'SECURITY.md': 'Write to us.\n' });
  const event = request.push({ 'SECURITY.md': null, '.fluencyrc.yaml': null, '.npmrc': 'dry-run=true\n' });
  const clone = request.checkOut();
  const start = (packs) =>
    runAction(clone, { event, inputs: { packs, 'max-drop': '100' }, env: { npm_config_offline: 'true' } });
  const { status, stdout } = await start(ORGANISATION_PACK);
  assert.equal([status, /^::error.*SECURITY.md/m.test(stdout)], [1, true], stdout);
  for (const packs of ['./pack', 'pack@file:pack', 'pack.tgz', join(clone, 'pack')]) {
    assert.match((await start(packs)).stdout, 'which a pull request could edit');
  }
});

test.run();
