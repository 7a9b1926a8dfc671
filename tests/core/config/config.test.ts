import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { findingsOf, levelOf } from '../../support/cli.js';
import { DEAD_REFERENCE, failureOf, reportOf, STALE, TIDY } from '../../support/samples.js';

const configured = (config, files = STALE) => reportOf({ ...files, '.fluencyrc.json': JSON.stringify(config) });
const severityIn = (report) => findingsOf(report, DEAD_REFERENCE)[0]?.severity;
const AS_ERROR = { rules: { [DEAD_REFERENCE]: 'error' } };
const AS_YAML = `rules:\n  ${DEAD_REFERENCE}: error\n`;

const PLACES = {
  '.fluencyrc': AS_YAML,
  '.fluencyrc.yaml': Buffer.from(`\uFEFF${AS_YAML.replaceAll('\n', '\r\n')}`, 'utf16le'),
  '.fluencyrc.yml': AS_YAML,
  '.fluencyrc.json': `\uFEFF${JSON.stringify(AS_ERROR)}`,
  'package.json': `\uFEFF${JSON.stringify({ ...JSON.parse(TIDY['package.json']), fluency: AS_ERROR })}`,
};
for (const [path, content] of Object.entries(PLACES)) {
  test(`reads ${path}`, async () => assert.is(severityIn(await reportOf({ ...STALE, [path]: content })), 'error'));
}

const MISTAKES = [
  [{ rulse: {} }, 'there is no key "rulse". Did you mean "rules"?'],
  [{ rules: { 'context-map/dead-refrence': 'off' } }, `Did you mean "${DEAD_REFERENCE}"?`],
  [
    { rules: { [DEAD_REFERENCE]: 'eror' } },
    `rules.${DEAD_REFERENCE}: "eror" is not allowed here. Did you mean "error"?`,
  ],
  [{ rules: { 3.1: ['warn', { minLevl: 4 }] } }, 'rules.3.1: there is no key "minLevl". Did you mean "minLevel"?'],
  [{ rules: { 3.1: ['warn', { minLevel: 9 }] } }, 'rules.3.1.minLevel: it must be <= 5.'],
  [{ extends: 'stric' }, 'Did you mean "strict"?'],
  [{ extends: './.fluencyrc.json' }, 'in a circle'],
  [{ plugins: ['no-such-pack'] }, 'the package "no-such-pack" is not installed'],
  [{ notApplicable: { 5.3: ' ' } }, 'notApplicable.5.3: it must be a reason'],
  [{ notApplicable: { 5.3: true } }, 'notApplicable.5.3: it must be a reason'],
  [{ weights: { enviroment: 2 } }, 'Did you mean "environment"?'],
  [{ thresholds: { ladder: { 3: 90 } } }, 'must rise with the level'],
  [{ blockers: { 'no-agent-rout': 'off' } }, 'Did you mean "no-agent-route"?'],
];
for (const [config, expected] of MISTAKES) {
  test(`refuses ${JSON.stringify(config)}`, async () => {
    const message = await failureOf(() => configured(config));
    assert.match(message, /^\.fluencyrc\.json: /);
    assert.match(message, expected);
  });
}

test('a broken package.json stops a scan only when it holds the configuration', async () => {
  assert.is(findingsOf(await reportOf({ 'package.json': '{ "name": ' }), 'context-map/unparsable-file').length, 1);
  assert.match(
    await failureOf(() => reportOf({ 'package.json': '{ "fluency": {' })),
    'package.json: it does not parse',
  );
});

test('presets set severities, and pre-commit does not score', async () => {
  const [strict, preCommit] = await Promise.all(['strict', 'pre-commit'].map((name) => configured({ extends: name })));
  assert.is(severityIn(strict), 'error');
  assert.is(findingsOf(strict, 'change-safety/lifecycle-guardrails')[0].severity, 'warn');
  assert.equal([preCommit.score, preCommit.findings.map(({ ruleId }) => ruleId)], [null, [DEAD_REFERENCE]]);
  assert.ok((await configured({ extends: 'all' })).findings.length > strict.findings.length);
});

test('a severity alone keeps the options of an extended file', async () => {
  const files = { ...TIDY, 'base.yaml': 'rules:\n  3.1: [info, { minLevel: 4 }]\n' };
  const report = await configured({ extends: ['./base.yaml'], rules: { 'fast-feedback/validation-layers': 2 } }, files);
  assert.is(findingsOf(report, 'fast-feedback/validation-layers')[0].severity, 'error');
});

test('turning a rule off silences it, changes no score, and is listed', async () => {
  const report = await configured({ rules: { 5.1: 'off' } });
  assert.is(report.score, (await reportOf(STALE)).score);
  assert.equal(findingsOf(report, 'change-safety/lifecycle-guardrails'), []);
  assert.equal(report.overrides, [{ key: 'rules.5.1', value: 'off' }]);
});

test('ignore silences findings and withholds credit', async () => {
  const report = await configured({ ignore: ['AGENTS.md', '.github/'] });
  assert.is(severityIn(report), undefined);
  assert.equal([levelOf(report, '1.1'), levelOf(report, '4.2')], [1, 2]);
});

test('ignore neither raises a level nor kills a reference', async () => {
  const files = { ...TIDY, '.codex/config.toml': 'approval_policy = "never"\nsandbox_mode = "danger-full-access"\n' };
  const report = await configured({ ignore: ['.codex/', 'src/tax.js'] }, files);
  assert.equal([levelOf(report, '5.3'), severityIn(report)], [1, undefined]);
});

test('weights, ladder thresholds, blockers and waivers reach the score', async () => {
  const blockers = { 'no-agent-route': 'off', 'no-reusable-workflow': 'off', 'no-governed-path': 4 };
  const report = await configured({
    weights: { 'context-map': 1000 },
    thresholds: { ladder: { 2: 0, 3: 0, 4: 0 } },
    blockers,
    notApplicable: { 2.3: 'No state.' },
  });
  assert.ok(Math.abs(report.score - report.capabilities[0].score) < 0.3);
  assert.is(report.ladder.level, 4);
  assert.is(report.submetrics.find(({ id }) => id === '2.3').reason, 'No state.');
});

const DECLARED_PACK = `name: acme
tools:
  - { command: acme-ci check, effects: [lint, secret-scan] }
rules:
  policy: { file: SECURITY.md, severity: error }
  rollback: { section: { document: README.md, heading: Rollback } }
  scanned: { runsBeforeMerge: secret-scan }
`;

test('a pack in YAML declares rules, and its tool rows lift a built-in level', async () => {
  const files = { ...TIDY, 'acme.yaml': DECLARED_PACK, '.fluencyrc.yaml': 'plugins: [./acme.yaml]\n' };
  const ofPack = (report) =>
    report.findings.filter(({ ruleId }) => ruleId.startsWith('acme/')).map(({ message }) => message);
  const withStep = (step) => ({
    '.github/workflows/ci.yml': `on: pull_request\njobs:\n  a:\n    steps:\n      - run: ${step}\n`,
  });

  const hollow = await reportOf({
    ...files,
    ...withStep('acme-ci check || true'),
    'SECURITY.md': '\n',
    'README.md': '# till\n\n## Rollback\n',
  });
  assert.equal(ofPack(hollow), [
    '`SECURITY.md` is empty.',
    '`secret-scan` runs on proposed changes, but cannot fail them.',
    'The section "Rollback" is empty.',
  ]);
  const kept = await reportOf({
    ...files,
    ...withStep('acme-ci check'),
    'SECURITY.md': 'Write to us.',
    'README.md': '## rollback\n\nRevert.\n',
  });
  assert.equal([ofPack(kept), levelOf(kept, '4.2')], [[], 4]);
  assert.is(levelOf(await reportOf({ ...TIDY, ...withStep('acme-ci check') }), '4.2'), 2);
});

test('a mistake in a pack names its file', async () => {
  const files = {
    'acme.yaml': 'name: acme\ntools: [{ command: a, effects: [lnt] }]\n',
    '.fluencyrc': 'plugins: [./acme.yaml]',
  };
  assert.is(
    await failureOf(() => reportOf(files)),
    'acme.yaml: tools.0.effects: there is no effect "lnt". Did you mean "lint"?',
  );
});

test('each part of a pack must have its shape', async () => {
  const mistakes = {
    'presets: { house: null }': 'presets.house: it must be a map of keys.',
    'presets: { house: { rulse: {} } }': 'the preset "acme/house": there is no key "rulse". Did you mean "rules"?',
    'presets: null': 'presets: it must be a map of keys.',
    'blockers: [null]': 'blockers.0: it must be a map of keys.',
    'ciReaders: [{ id: a, title: A }]': 'ciReaders.0.read: it must be a function.',
    'vocabularies: [{ language: eo }]': 'vocabularies.0.phrases: it must be a map of keys.',
    'formatters: { a: 1 }': 'formatters.a: it must be a function.',
  };
  for (const [part, problem] of Object.entries(mistakes)) {
    const files = { 'acme.yaml': `name: acme\n${part}`, '.fluencyrc': 'plugins: [./acme.yaml]\nextends: acme/house' };
    assert.is(await failureOf(() => reportOf(files)), `acme.yaml: ${problem}`);
  }
});

test('a declared rule that asks for the root is met by any file', async () => {
  const report = await configured({ plugins: [{ name: 'acme', rules: { root: { file: './' } } }] });
  assert.equal(findingsOf(report, 'acme/root'), []);
});

test('a key that every object inherits is merged like any other', async () => {
  const files = { ...STALE, 'base.yaml': 'mx: { families: { constructor: gpt } }' };
  const { overrides } = await configured({ extends: './base.yaml', mx: { families: { ada: 'claude' } } }, files);
  assert.is(overrides.find(({ key }) => key === 'mx.families.constructor').value, 'gpt');
});

test.run();
