import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { runJson } from '../../support/cli.js';
import { projectAt } from '../../support/project.js';
import { commit, createFolder, git, writeFiles } from '../../support/repository.js';
import { APPLICATION, addSource, application, CI, calling, jobWith, SHARED } from '../../support/sources.js';

const PRESET = 'acme/policy/lint/preset.yaml@v3';
const estate = createFolder();
const policy = addSource(estate, 'acme/policy', {
  'lint/preset.yaml': 'plugins: [../rules.yaml]\nthresholds: { minLevel: 2 }\n',
  'rules.yaml': 'name: acme\nrules:\n  security-policy: { file: SECURITY.md, severity: error }\n',
  'code.yaml': 'plugins: [./pack.js]\n',
  'package.yaml': 'plugins: [tool]\n',
  'out.yaml': 'extends: ../other.yaml\n',
  'circle.yaml': 'extends: acme/policy/circle.yaml@v3\n',
});
const released = git(policy, 'rev-parse', 'HEAD');
commit(policy, { 'lint/preset.yaml': 'thresholds: { minLevel: 4 }\n' });
const root = application({});

function settingsWith(name, sources = [estate]) {
  writeFiles(root, { '.fluencyrc.json': JSON.stringify({ extends: name }) });
  return projectAt(root, { sources }).then(({ settings }) => settings);
}

test('a preset and its rules are read at the ref, and the report says which commit that was', async () => {
  const { config, policy } = await settingsWith(PRESET);
  assert.equal([config.thresholds.minLevel, policy.severities['acme/security-policy']], [2, 'error']);
  assert.is(policy.overrides.find(({ key }) => key === 'extends.acme/policy@v3').value, released.slice(0, 12));
  assert.is((await settingsWith('acme/policy//lint/preset.yaml@main')).config.thresholds.minLevel, 4);
});

test('a preset that cannot be had is an error that names it, and a source brings no code', async () => {
  const errorOf = (...args) => settingsWith(...args).then(() => 'Loaded', String);
  assert.match(await errorOf(PRESET, []), /acme\/policy is not among the sources.*--sources/);
  const causes = {
    'rules.yaml@v9': 'has no ref v9',
    'gone.yaml@v3': 'acme/policy/gone.yaml@v3: It does not exist',
    'code.yaml@v3': 'a source gives only data',
    'out.yaml@v3': 'must be a file inside acme/policy',
    'circle.yaml@v3': 'in a circle',
  };
  for (const [name, cause] of Object.entries(causes)) assert.match(await errorOf(`acme/policy/${name}`), cause);

  const own = createFolder({ 'ours.yaml': 'extends: acme/policy/package.yaml@v3', 'node_modules/tool/index.js': '' });
  const refused = await projectAt(root, { sources: [estate], config: join(own, 'ours.yaml') }).catch(String);
  assert.match(refused, 'Pass --trust');
});

test('a fleet takes its preset from a member, and shows the fault of a shared workflow once', () => {
  addSource(estate, 'acme/workflows', { [CI]: jobWith('workflow_call', 'run: npm ci', 'run: npm test || true') });
  for (const name of ['shop', 'till']) addSource(estate, `acme/${name}`, { ...APPLICATION, ...calling(SHARED) });
  const { rules } = runJson(['fleet', estate, '--preset', PRESET, '--jobs', '1']);
  assert.is(rules.find(({ ruleId }) => ruleId === 'acme/security-policy').repos.length, 4);
  const { shared } = rules.find(({ ruleId }) => ruleId.endsWith('/gate-cannot-fail'));
  assert.equal(
    shared.map(({ source, path, line, repos }) => [source, path, line, repos.length]),
    [['acme/workflows@v3', CI, 7, 2]],
  );

  const host = createFolder();
  git(host, 'clone', '--quiet', '--bare', policy, 'acme/policy.git');
  writeFiles(host, { list: pathToFileURL(join(host, 'acme/policy.git')).href });
  const listed = runJson(['fleet', '--list', join(host, 'list'), '--preset', PRESET]);
  assert.is(listed.rules[0].ruleId, 'acme/security-policy');
});

test.run();
