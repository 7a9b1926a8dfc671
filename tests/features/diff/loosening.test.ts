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
  'a workspace package that leads to another file': [
    {
      '.gitignore': 'node_modules\n',
      '.fluencyrc': 'extends: house-rules',
      'node_modules/house-rules': { symlink: '../house' },
      'house/package.json': '{ "name": "house-rules", "main": "rules.json" }',
      'house/rules.json': STRICT,
      'house/lax.json': LAX,
    },
    { 'house/package.json': '{ "name": "house-rules", "main": "lax.json" }', '.fluencyrc': 'extends: [house-rules]' },
  ],
  'a module that the configuration imports': [
    { 'fluency.config.mjs': "export { default } from './ci/a.mjs';", 'ci/a.mjs': `export default ${STRICT}` },
    { 'ci/a.mjs': `export default ${LAX}` },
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

test('a change may bring no broken configuration', async () => {
  assert.match(await failureOf(() => diffOf(TIDY, { '.fluencyrc': 'rulez: {}' })), 'there is no key "rulez"');
});

test.run();
