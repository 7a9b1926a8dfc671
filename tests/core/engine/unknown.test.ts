import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CI } from '../../support/changes.js';
import { reportOf, TIDY } from '../../support/samples.js';
import { assertValid } from '../../support/schemas.js';

const withScripts = (scripts) => ({
  ...TIDY,
  'package.json': JSON.stringify({ name: 'shop', scripts }),
  'eslint.config.js': 'export default [];\n',
});
const WRAPPED = withScripts({ test: 'acme-scripts test', lint: 'acme-scripts lint' });
const configured = (files, pack) => ({
  ...files,
  '.fluencyrc.json': JSON.stringify({ plugins: [{ name: 'acme', ...pack }] }),
});
const withSteps = (...steps) => ({
  ...withScripts({ test: 'node --test' }),
  [CI]: `on: pull_request\njobs:\n  one:\n    steps:\n${steps.map((step) => `      - ${step}\n`).join('')}`,
});

const stateOf = ({ submetrics }, id) =>
  submetrics.filter((it) => it.id === id).map(({ level, status }) => `L${level} ${status}`)[0];
const rulesOf = ({ findings }) => findings.map(({ ruleId }) => ruleId);

test('an unknown wrapper is declared evidence, and nothing is said to be missing', async () => {
  const report = await reportOf(WRAPPED);
  assertValid('report', JSON.parse(JSON.stringify(report)));
  for (const id of ['3.1', '4.1', '4.2', '5.2']) assert.is(stateOf(report, id), 'L2 partial', id);
  assert.equal(
    rulesOf(report).filter((id) => /^quality-gates|validation|unrun/.test(id)),
    [],
  );
  assert.not(report.recommendations.some(({ submetric }) => ['3.1', '4.2'].includes(submetric)));
  assert.ok(report.suppressed.some(({ ruleId, by }) => ruleId === 'quality-gates/unused-linter' && by === 'unknown'));
  assert.match(report.diagnostics.find(({ kind }) => kind === 'unknown').message, /`acme-scripts \w+`.* `tools` row/);
});

test('a tools row turns the unknown into what it proves', async () => {
  const tools = [
    { command: 'acme-scripts test', effects: ['test'] },
    { command: 'acme-scripts lint', effects: ['lint'] },
  ];
  const report = await reportOf(configured(WRAPPED, { tools }));
  assert.equal([stateOf(report, '3.1'), stateOf(report, '4.2')], ['L3 rated', 'L4 rated']);
  assert.not(report.diagnostics.some(({ kind }) => kind === 'unknown'));
});

test('an unknown program with no telling name earns nothing, and still holds a warning back', async () => {
  const report = await reportOf(withSteps('run: acme-ci'));
  assert.is(stateOf(report, '4.2'), 'L1 partial');
  assert.not(rulesOf(report).includes('quality-gates/unused-linter'));
});

test('utilities and chores leave absence certain', async () => {
  const report = await reportOf(
    withSteps('uses: acme/setup-tools@v1', 'run: mkdir out', 'uses: acme/upload-test-results@v1'),
  );
  assert.is(stateOf(report, '4.2'), 'L1 rated');
  assert.ok(rulesOf(report).includes('quality-gates/unused-linter'));
});

test('a declared rule is not broken by what is unknown', async () => {
  const pack = { rules: { scanned: { runsBeforeMerge: 'secret-scan' } } };
  const isReported = async (step) =>
    rulesOf(await reportOf(configured(withSteps(step), pack))).includes('acme/scanned');
  assert.equal([await isReported('run: npm test'), await isReported('run: acme-ci check')], [true, false]);
});

test.run();
