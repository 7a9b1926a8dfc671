import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { assessExperience } from '../../../cli/operations/experience.js';
import { createStopwatch } from '../../../core/stopwatch.js';
import { blend } from '../../../features/ax/blend.js';
import { loadSettings, openSnapshot } from '../../../index.js';
import { experiencePolicy } from '../../../presets/experience.js';
import { experienceOf, GUARDS, STORE } from '../../support/experience.js';
import { failureOf } from '../../support/samples.js';
import { assertValid } from '../../support/schemas.js';

const SEED = 5;
const GUARDED = Object.assign({}, STORE, ...Object.values(GUARDS));
const configured = (ax) => ({ ...STORE, '.fluencyrc.json': JSON.stringify({ ax }) });

const file = fc.record({
  tokens: fc.nat(1_000_000),
  fanOut: fc.nat(500),
  riskFlags: fc.subarray(['payments', 'ci']),
});
const guardrails = fc.record(Object.fromEntries(Object.keys(GUARDS).map((name) => [name, fc.boolean()])));
const sample = fc.record({
  files: fc.array(file, { maxLength: 25 }),
  importTokens: fc.nat(5000),
  unresolvedShare: fc.nat(100).map((percent) => percent / 100),
  guardrails,
});
const samples = fc.array(sample, { minLength: 1, maxLength: 4 });

test('every score is a whole number from 0 to 100', () => {
  const isScore = (value) => Number.isInteger(value) && value >= 0 && value <= 100;
  const holds = (each) => {
    const { ax, subScores } = blend(each, experiencePolicy);
    return [ax, ...Object.values(subScores)].every(isScore);
  };
  fc.assert(fc.property(samples, holds), { seed: SEED });
});

test('more tokens never raise Changeability', () => {
  const changeability = (each) => blend([each], experiencePolicy).subScores.changeability;
  const holds = (each, more) =>
    changeability({ ...each, importTokens: each.importTokens + more }) <= changeability(each);
  fc.assert(fc.property(sample, fc.nat(100_000), holds), { seed: SEED });
});

const request = fc.oneof(
  fc.constant({}),
  fc
    .subarray(['basket', 'coupon', 'round cents', 'charge card', 'page3', 'zebra'], { minLength: 1 })
    .map((words) => ({ task: words.join(' ') })),
);
const EXTRAS = { ...GUARDS, guidance: { 'AGENTS.md': '# Basket\n\nRun `npx eslint src` after a coupon change.\n' } };
const extras = fc.subarray(Object.keys(EXTRAS));
const storeWith = (names) => Object.assign({}, STORE, ...names.map((name) => EXTRAS[name]));

test('adding a guardrail never lowers the score, and deleting tests or guidance never raises it', async () => {
  const holds = async (asked, names, extra) => {
    const others = names.filter((name) => name !== extra);
    const without = await experienceOf(storeWith(others), asked);
    return (await experienceOf(storeWith([...others, extra]), asked)).ax >= without.ax;
  };
  const property = fc.asyncProperty(request, extras, fc.constantFrom(...Object.keys(EXTRAS)), holds);
  await fc.assert(property, { seed: SEED, numRuns: 30 });
});

test('the same input gives the same valid document, whatever the task', async () => {
  const anyTask = fc.string({ unit: 'binary' }).map((text) => ({ task: `${text}?` }));
  const holds = async (asked, names) => {
    const report = await experienceOf(storeWith(names), asked);
    const reversed = Object.fromEntries(Object.entries(storeWith(names)).reverse());
    assertValid('ax', report);
    assert.equal(await experienceOf(reversed, asked), report);
  };
  await fc.assert(fc.asyncProperty(fc.oneof(request, anyTask), extras, holds), { seed: SEED, numRuns: 15 });
});

test('the sub-scores follow the formulas, under configured constants', async () => {
  const ax = {
    weights: { changeability: 1, containment: 1, guardrails: 0, clarity: 2 },
    tokens: { floor: 100, ceiling: 1_000_000, perImport: 0 },
    containment: { perFile: 10, perRelatedFile: 2 },
    clarity: { mostForRisk: 30 },
  };
  const report = await experienceOf(configured(ax), { task: 'charge card' });
  const tokens = Math.ceil(STORE['src/billing/checkout.js'].length / 4);
  const changeability = Math.round(100 - (100 * Math.log10(tokens / 100)) / 4);
  assert.equal(report.subScores, { changeability, containment: 100 - 10 - 2 * 21, guardrails: 0, clarity: 70 });
  assert.is(report.ax, Math.round((changeability + 48 + 2 * 70) / 4));
  assert.ok(report.overrides.some(({ key }) => key === 'ax.tokens.floor'));
});

test('constants that make no sense are refused by name', async () => {
  for (const [ax, name] of [
    [{ tokens: { floor: 10, ceiling: 10 } }, 'ax.tokens.floor'],
    [{ bands: { fair: 99 } }, 'ax.bands'],
    [{ weights: { changeability: 0, containment: 0, guardrails: 0, clarity: 0 } }, 'ax.weights'],
    [{ containment: { elbo: 1 } }, 'elbo'],
  ]) {
    assert.match(await failureOf(() => experienceOf(configured(ax))), name);
  }
});

test('an ungrounded task is poor, even with every guardrail', async () => {
  const { status, band, subScores, topFiles } = await experienceOf(GUARDED, { task: 'zebra crossing' });
  assert.equal([status, band, topFiles], ['ungrounded', 'poor', []]);
  assert.equal(subScores, { changeability: 0, containment: 0, guardrails: 100, clarity: 60 });
});

test('each recommendation names a real file, and following it gains its points', async () => {
  const asked = { task: 'charge card' };
  const before = await experienceOf(STORE, asked);
  const checkout = STORE['src/billing/checkout.js'];
  const followed = {
    'ax/tests': GUARDS.tests,
    'ax/validation': GUARDS.validation,
    'ax/owners': GUARDS.owners,
    'ax/branch-protection': GUARDS.branchProtection,
    'ax/changeability': { 'src/billing/checkout.js': checkout.slice(0, checkout.length / 2) },
    'ax/containment': Object.fromEntries(Array.from({ length: 10 }, (_, page) => [`src/pages/page${page}.js`, ''])),
  };
  assert.equal(before.recommendations.map(({ ruleId }) => ruleId).sort(), Object.keys(followed).sort());
  for (const { ruleId, message, path, points } of before.recommendations) {
    assert.ok(path in STORE && message.includes('src/billing/checkout.js'), ruleId);
    const after = await experienceOf({ ...STORE, ...followed[ruleId] }, asked);
    assert.ok(Math.abs(after.ax - before.ax - points) < 1, `${ruleId}: ${before.ax} + ${points} is not ${after.ax}`);
  }
});

test('words that the likeliest file lacks cost Clarity', async () => {
  const clarityOf = async (task) => (await experienceOf(STORE, { task })).subScores.clarity;
  assert.equal([await clarityOf('fix redeem coupon'), await clarityOf('redeem zebra')], [100, 90]);
});

test('a scope holds the ranking and the sampling', async () => {
  const { topFiles } = await experienceOf(STORE, { task: 'basket' }, 'src/billing');
  assert.equal([topFiles.length, topFiles[0].path], [1, 'src/billing/checkout.js']);
  const { areas } = await experienceOf(STORE, {}, 'src/cart');
  assert.equal([areas.length, areas[0].path], [1, 'src/cart']);
});

// A deliberate change to these figures also changes `axEngineVersion` and the calibration in the manual.
test('the scores of a fixed repository do not drift', async () => {
  const figures = ({ ax, band, subScores }) => [ax, band, ...Object.values(subScores)].join(' ');
  const whole = await experienceOf(GUARDED);
  const scores = {
    version: whole.axEngineVersion,
    coupon: figures(await experienceOf(GUARDED, { task: 'redeem a coupon twice' })),
    card: figures(await experienceOf(STORE, { task: 'charge the card for a basket' })),
    whole: figures(whole),
    areas: whole.areas.map(({ path, ax }) => `${path} ${ax}`),
  };
  assert.equal(scores, {
    version: '1.1.0',
    coupon: '97 excellent 100 91 100 93',
    card: '61 good 75 88 0 87',
    whole: '87 excellent 85 86 89 94',
    areas: ['src/billing 56', 'src/pages 91', 'src/cart 93', 'src/shared 97'],
  });
});

test('a task with the usual checks does not follow every command of the repository', async () => {
  const snapshot = await openSnapshot({ files: GUARDED });
  const stopwatch = createStopwatch();
  await assessExperience(
    { snapshot, scope: '', settings: await loadSettings({ snapshot }), stopwatch },
    { task: 'redeem a coupon' },
  );
  const read = stopwatch.laps().map(({ name }) => name);
  assert.equal([read.includes('impact'), read.includes('commands')], [true, false]);
});

test.run();
