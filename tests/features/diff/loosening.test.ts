import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { diffMarkdown } from '../../../formatters/diff/markdown.js';
import { changed, diffIn, diffOf, TESTED, UNTESTED } from '../../support/changes.js';
import { run } from '../../support/cli.js';
import { commit, createRepository, writeFiles } from '../../support/repository.js';
import { DEAD_REFERENCE, failureOf, STALE, TIDY } from '../../support/samples.js';

const STRICT = JSON.stringify({ rules: { [DEAD_REFERENCE]: 'error' } });
const LAX = JSON.stringify({ rules: { [DEAD_REFERENCE]: 'off' } });
const NEW_ERROR = ['The change brings 1 new error.'];
const SILENCER = `<!-- fluency-lint-disable ${DEAD_REFERENCE} -- planned -->\n`;
const manifest = (keys) => JSON.stringify({ ...JSON.parse(TIDY['package.json']), ...keys });
const calledOut = ({ settingsChanges }) => settingsChanges.map(({ kind, path }) => `${kind} ${path}`);

const LOOSENINGS = {
  'a rule turned off': [{ '.fluencyrc': STRICT }, { '.fluencyrc': LAX }],
  'a removed configuration': [{ '.fluencyrc': STRICT }, { '.fluencyrc': null }],
  'an ignored file': [{ '.fluencyrc': STRICT }, { '.fluencyrc': 'ignore: [AGENTS.md]' }],
  'a file that is found first': [{ '.fluencyrc': STRICT }, { 'fluency.config.mjs': `export default ${LAX}` }],
  'an extended file': [{ '.fluencyrc': 'extends: ./ci/base.json', 'ci/base.json': STRICT }, { 'ci/base.json': LAX }],
  'a file behind a linked folder': [
    { '.fluencyrc': 'extends: ./shared/base.json', shared: { symlink: 'ci' }, 'ci/base.json': STRICT },
    { 'ci/base.json': LAX },
  ],
  'a workspace package': [
    {
      '.gitignore': 'node_modules\n',
      '.fluencyrc': 'extends: house-rules',
      'node_modules/house-rules': { symlink: '../house' },
      'house/package.json': '{ "name": "house-rules", "main": "rules.json" }',
      'house/rules.json': STRICT,
    },
    { 'house/rules.json': LAX },
  ],
  'the key in package.json': [
    { 'package.json': manifest({ fluency: JSON.parse(STRICT) }) },
    { 'package.json': manifest({ fluency: JSON.parse(LAX) }) },
  ],
  'data that unchanged code extends': [
    { 'fluency.config.mjs': "export default { extends: './base.json' }", 'base.json': STRICT },
    { 'base.json': LAX },
  ],
  'a new comment': [{ '.fluencyrc': STRICT }, { 'AGENTS.md': SILENCER + STALE['AGENTS.md'] }],
};

for (const [name, [before, change]] of Object.entries(LOOSENINGS)) {
  test(`${name} is called out, and does not pass the gate`, async () => {
    const diff = await diffOf({ ...TIDY, ...before }, { 'AGENTS.md': STALE['AGENTS.md'], ...change });
    assert.equal([diff.failures, diff.caveats], [NEW_ERROR, []]);
    assert.ok(diff.settingsChanges.length > 0);
  });
}

test('a file named by --config is read as the base has it', async () => {
  const root = changed({ ...TIDY, 'ci/lint.json': STRICT }, { ...STALE, 'ci/lint.json': LAX });
  const diff = await diffIn(root, { config: join(root, 'ci/lint.json') });
  assert.equal([diff.failures, calledOut(diff)], [NEW_ERROR, ['configuration ci/lint.json']]);
  assert.match(diff.settingsChanges[0].message, `\`rules.${DEAD_REFERENCE}\` is \`off\` (now \`error\`)`);
});

test('a YAML pack judges as the base has it', async () => {
  const pack = (severity) => `name: acme\nrules:\n  notes:\n    file: NOTES.md\n    severity: ${severity}\n`;
  const before = {
    ...TIDY,
    '.fluencyrc': 'plugins: [./pack.yaml]',
    'pack.yaml': pack('error'),
    'NOTES.md': 'Notes.\n',
  };
  const diff = await diffOf(before, { 'pack.yaml': pack('info'), 'NOTES.md': null });
  assert.equal([diff.failures, calledOut(diff)], [NEW_ERROR, ['configuration pack.yaml']]);
});

test('waivers, weights and a lowered minimum do not hide a drop', async () => {
  const plain = await diffOf(TESTED, UNTESTED);
  const before = { ...TESTED, '.fluencyrc': `thresholds: { minScore: ${plain.base.score} }` };
  const diff = await diffOf(before, {
    ...UNTESTED,
    '.fluencyrc': 'notApplicable: { "5.2": no }\nweights: { change-safety: 0.01 }',
  });
  assert.is(diff.delta, plain.delta);
  assert.match(diff.failures[0], 'below the minimum');
});

test('a rewritten baseline accepts nothing and lowers nothing until it is merged', async () => {
  const root = createRepository({ ...TESTED, '.fluencyrc': STRICT });
  run([root, '--update-baseline']);
  commit(root, {});
  writeFiles(root, { 'AGENTS.md': STALE['AGENTS.md'], ...UNTESTED });
  assert.is(run([root, '--update-baseline']).status, 0);
  const diff = await diffIn(root, { base: 'HEAD' });
  assert.equal([diff.failures[0], calledOut(diff)], [NEW_ERROR[0], ['baseline .fluency-baseline.jsonl']]);
  assert.match(diff.failures[1], 'in the baseline to');
});

test('a comment that the base had still silences, in a renamed file too', async () => {
  const before = { ...TIDY, '.fluencyrc': STRICT, 'AGENTS.md': SILENCER + TIDY['AGENTS.md'] };
  const diff = await diffOf(before, { 'AGENTS.md': null, 'CLAUDE.md': SILENCER + STALE['AGENTS.md'] });
  assert.equal([diff.failures, diff.settingsChanges], [[], []]);
});

test('what is silenced is counted, and what is overridden is listed', async () => {
  const before = { ...STALE, '.fluencyrc': 'ignore: [notes/]', 'AGENTS.md': SILENCER + STALE['AGENTS.md'] };
  const diff = await diffOf(before, { 'NOTICE.txt': 'Thank you.' });
  assert.equal([diff.suppressed, diff.overrides.map(({ key }) => key)], [1, ['ignore']]);
  assert.match(diffMarkdown(diff), '1 finding suppressed');
});

test('silencing an old finding neither fixes it nor fails', async () => {
  const diff = await diffOf({ ...STALE, '.fluencyrc': STRICT }, { 'AGENTS.md': SILENCER + STALE['AGENTS.md'] });
  assert.equal([diff.findings, calledOut(diff)], [{ added: [], fixed: [] }, ['suppression AGENTS.md']]);
});

test('unchanged code judges both sides, with no caveat', async () => {
  const diff = await diffOf({ ...TIDY, 'fluency.config.mjs': `export default ${STRICT}` }, STALE);
  assert.equal([diff.failures, diff.caveats, diff.settingsChanges], [NEW_ERROR, [], []]);
});

test('changed code is said first, and the base’s version never runs', async () => {
  const marking =
    "import fs from 'node:fs';\nfs.writeFileSync(new URL('ran', import.meta.url), '');\nexport default {}";
  for (const change of [`export default ${LAX}`, null]) {
    const root = changed({ ...TIDY, 'fluency.config.mjs': marking }, { 'fluency.config.mjs': change });
    assert.match(diffMarkdown(await diffIn(root)), /^> \[!WARNING\]\n> - .*fluency\.config\.mjs.* is code/);
    assert.not.ok(existsSync(join(root, 'ran')));
  }
});

test('a changed module that the configuration imports is changed code, and default errors stay errors', async () => {
  const before = {
    ...TIDY,
    'fluency.config.mjs': "export { default } from './ci/a.mjs';",
    'ci/a.mjs': 'export default {}',
  };
  const change = { 'ci/a.mjs': "export default { rules: { 'context-map/unparsable-file': 'off' } }", '.mcp.json': '{' };
  const diff = await diffOf(before, change);
  assert.match(diff.caveats[0], '`ci/a.mjs` is code that this change edits');
  assert.equal(diff.failures, NEW_ERROR);
});

test('a pack that cannot run is named, and the base’s data still judges', async () => {
  const config = {
    plugins: ['./pack.mjs'],
    extends: 'acme/all',
    rules: { [DEAD_REFERENCE]: 'error', 'acme/notes': 'warn' },
  };
  const pack = "export default { name: 'acme', rules: { notes: { file: 'README.md' } }, presets: { all: {} } }";
  const before = { ...TIDY, '.fluencyrc': JSON.stringify(config), 'pack.mjs': pack };
  const removed = await diffOf(before, { ...STALE, '.fluencyrc': LAX, 'pack.mjs': null });
  const refused = await diffOf(before, STALE, { mayRunCode: false });
  for (const { caveats, failures } of [removed, refused]) {
    assert.equal([caveats.length, failures], [1, NEW_ERROR]);
    assert.match(caveats[0], 'The rules of `./pack.mjs` were not applied');
  }
});

test('a new version of an extended package is a caveat', async () => {
  const installed = { 'node_modules/house/package.json': '{ "main": "a.json" }', 'node_modules/house/a.json': LAX };
  const pinned = (version) => ({ 'package.json': manifest({ devDependencies: { house: version } }) });
  const before = {
    ...TIDY,
    ...installed,
    ...pinned('1.0.0'),
    '.gitignore': 'node_modules\n',
    '.fluencyrc': 'extends: house',
  };
  assert.match((await diffOf(before, pinned('2.0.0'))).caveats[0], '`house` is a package whose version');
});

test('a workspace package that leads to another file is a caveat', async () => {
  const [before] = LOOSENINGS['a workspace package'];
  const change = { 'house/package.json': '{ "name": "house-rules", "main": "lax.json" }' };
  const diff = await diffOf({ ...TIDY, ...before, 'house/lax.json': LAX }, change);
  assert.match(diff.caveats[0], '`house-rules` is a package');
});

test('a change may repair a broken configuration, but not bring one', async () => {
  const repaired = await diffOf({ ...TIDY, '.fluencyrc': 'rulez: {}' }, { '.fluencyrc': STRICT });
  assert.match(repaired.caveats[0], 'The base’s configuration cannot be used');
  assert.match(await failureOf(() => diffOf(TIDY, { '.fluencyrc': 'rulez: {}' })), 'there is no key "rulez"');
});

test.run();
