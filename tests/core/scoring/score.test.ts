import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { score } from '../../../index.js';
import { recommendedPolicy } from '../../../presets/policy.js';

const CAPABILITIES = ['context-map', 'environment', 'fast-feedback', 'quality-gates', 'change-safety'];
const IDS = [1, 2, 3, 4, 5].flatMap((capability) => [1, 2, 3].map((index) => `${capability}.${index}`));
const CREDITS = [
  'tests',
  'commands',
  'local-validation',
  'guidance-command',
  'agent-routing',
  'reusable-workflow',
  'rule-checks',
  'security-check',
  'merge-checks',
  'pre-merge-ci',
];
const item = (grade, source = 'file') => ({
  grade,
  source,
  path: 'ci.yml',
  summary: 'Seen.',
  chain: [{ path: 'Makefile', line: 1, text: 'make test' }],
});

/** Every submetric at `usual` and every credit given, except as said. */
function reportFor(
  { usual = 4, levels = {}, without = [], signals = {}, recorded = false, partial = [], findings = [] },
  policy = {},
) {
  const submetrics = IDS.map((id) => {
    const level = id in levels ? levels[id] : usual;
    return {
      id,
      ruleId: `rule/${id}`,
      title: id,
      capability: CAPABILITIES[Number(id[0]) - 1],
      family: 'artifact-route',
      status: level === null ? 'not-applicable' : partial.includes(id) ? 'partial' : 'rated',
      level,
      evidence: [recorded ? item('observed', 'host') : item('inspected')],
      next:
        level !== null && level < 5
          ? { level: Math.max(3, level + 1), message: 'Lacks.', cost: 'Costs.', repair: `Do ${id}.` }
          : undefined,
    };
  });
  const grades = { ...Object.fromEntries(CREDITS.map((name) => [name, 'inspected'])), ...signals };
  const published = Object.entries(grades).filter(([name]) => !without.includes(name));
  const outcomes = { scope: '', submetrics, guardrails: [], findings, suppressed: [], diagnostics: [] };
  return score(
    { ...outcomes, signals: new Map(published.map(([name, grade]) => [name, [item(grade)]])) },
    { ...recommendedPolicy, ...policy },
  );
}

const capabilityScores = (report) => report.capabilities.map((capability) => capability.score);

test('capabilities are weighted means, and the score is their mean', () => {
  const report = reportFor({ usual: 3, levels: { 1.1: 1, 5.1: 2, 5.3: null } });
  // Change Safety: (0.5 × 25 + 0.3 × 50) / 0.8.
  assert.equal(capabilityScores(report), [33.3, 50, 50, 50, 34.4]);
  assert.is(report.score, 43.5);
});

const CEILINGS = [
  [60, { usual: 5, levels: { 5.1: 2 } }],
  [70, { usual: 5, levels: { 5.1: 3 } }],
  [80, { usual: 5 }],
  [80, { usual: 5, levels: { 5.3: 3 }, signals: { 'required-checks': 'observed' } }],
  [100, { usual: 5, signals: { 'required-checks': 'observed' } }],
  [59, { usual: 5, levels: { 5.3: 1 } }],
  [59, { usual: 5, signals: { 'direct-to-base': 'observed' } }],
];
for (const [expected, given] of CEILINGS) {
  test(`Change Safety is ${expected} for ${JSON.stringify(given)}`, () =>
    assert.is(capabilityScores(reportFor(given))[4], expected));
}

const BARE = { 1.1: 1, 1.2: 1, 1.3: 1 };
const BLOCKERS = [
  ['loop-incomplete', 1, { without: ['tests', 'security-check', 'merge-checks'] }],
  ['no-observable-validation', 2, { levels: { 3.1: 1 } }],
  ['no-test-surface', 2, { signals: { tests: 'declared' } }],
  ['disconnected-evidence', 2, { without: ['local-validation'] }],
  [
    'declaration-heavy',
    2,
    { without: ['security-check'], signals: { migrations: 'inspected', 'release-path': 'inspected' } },
  ],
  [
    'declaration-heavy',
    3,
    { without: ['security-check', 'rule-checks'], signals: { migrations: 'inspected', 'external-ci': 'declared' } },
  ],
  ['harness-island', 2, { levels: { ...BARE, 4.1: 1, 4.2: 1, 4.3: 2 } }],
  ['validation-island', 2, { levels: { ...BARE, 2.1: 2, 2.2: 2, 2.3: 3, 5.1: 2 } }],
  ['no-execution-loop', 3, { without: ['guidance-command'] }],
  ['no-agent-route', 3, { levels: { 1.1: 3 } }],
  ['no-reusable-workflow', 3, { without: ['reusable-workflow'] }],
  ['no-governed-path', 3, { levels: { 4.2: 3 } }],
  [
    'ungoverned-release',
    3,
    {
      without: ['merge-checks', 'security-check'],
      signals: { 'release-path': 'inspected', 'release-gate': 'inspected' },
    },
  ],
  ['unobserved-loop', 4, { usual: 5 }],
];
for (const [id, cap, given] of BLOCKERS) {
  test(`${id} caps the ladder at L${cap}`, () => {
    const { blockers, ladder } = reportFor(given);
    assert.equal(
      blockers.filter((blocker) => blocker.id === id).map((blocker) => [blocker.cap, blocker.binding]),
      [[cap, true]],
    );
    assert.is(ladder.level, cap);
  });
}

test('with records and nothing lacking, no blocker holds', () => {
  const { blockers, ladder } = reportFor({ usual: 5, recorded: true });
  assert.equal([blockers, ladder.level], [[], 5]);
});

test('the posture names what limits the repository', () => {
  assert.match(reportFor({ without: ['tests'] }).ladder.posture, 'Command-rich');
  assert.is(
    reportFor({ levels: { 1.1: 1 }, without: ['agent-routing'] }).ladder.posture,
    'A strong conventional harness with an agent-readability gap',
  );
});

test('an entrypoint that is only too long is no gap in readability', () => {
  const { ladder } = reportFor({ levels: { 1.1: 2 }, signals: { 'long-instructions': 'inspected' } });
  assert.not.match(ladder.posture, 'agent-readability gap');
  assert.match(ladder.verdict, 'instructions that are too long');
});

test('a partial level is not spoken of as a lack', () => {
  const textsOf = (partial) => {
    const { ladder, blockers } = reportFor({ levels: { 5.1: 2 }, partial });
    return [ladder.posture, ladder.verdict, blockers[0].message];
  };
  const doubts = [/as far as could be read/, /could not be told/, /decides 5\.1 is unknown/];
  for (const [index, doubt] of doubts.entries()) {
    assert.match(textsOf(['5.1'])[index], doubt);
    assert.not.match(textsOf([])[index], doubt);
  }
});

test('the next level names its points, and a blocker the steps that lift it together', () => {
  const { ladder, score, blockers } = reportFor({ usual: 3, levels: { 5.1: 2 } });
  assert.equal([score, ladder.next.level, ladder.next.points], [47.5, 4, 17.5]);
  assert.equal(blockers.find(({ id }) => id === 'no-governed-path').liftedBy.toSorted(), ['4.2', '5.1']);
});

test('tests in CI come before any wording, and an overview of folders comes last', () => {
  const given = { usual: 3, levels: { 1.1: 1, 1.2: 1, 5.2: 2 }, without: ['merge-checks', 'pre-merge-ci'] };
  const steps = reportFor(given).recommendations.map(({ submetric }) => submetric);
  assert.equal([steps[0], steps.at(-1)], ['5.2', '1.2']);
});

test('a step that lifts a binding blocker comes before one with more points', () => {
  const [first, second] = reportFor({ levels: { 1.1: 3, 2.1: 1 } }).recommendations;
  assert.equal([first.submetric, first.lifts, first.points], ['1.1', ['no-agent-route'], 1.7]);
  assert.equal([second.submetric, second.points], ['2.1', 3.4]);
});

test('branch rules and owners are never recommended', () => {
  const steps = reportFor({ levels: { 5.2: 3 } }).recommendations.map(({ submetric }) => submetric);
  assert.equal(
    steps.filter((id) => ['1.3', '4.2', '5.2'].includes(id)),
    [],
  );
});

test('a waived submetric leaves the score, and still counts for blockers', () => {
  const report = reportFor({ levels: { 1.1: 1 } }, { waivers: { 1.1: 'No agents here.' } });
  assert.is(capabilityScores(report)[0], 75);
  assert.equal([report.submetrics[0].status, report.ladder.level], ['waived', 3]);
});

test('only a score below 50 gets a plan, in the order of the capabilities', () => {
  const { plan } = reportFor({ usual: 2 });
  assert.equal(
    plan.map(({ submetric }) => submetric),
    ['1.1', '1.3', '2.1', '5.1', '5.2'],
  );
  assert.is(plan.at(-1).scoreAfter, 34);
  assert.equal(reportFor({ usual: 3 }).plan, []);
});

test('a follow-up is a schedule only when every slot is known', () => {
  const ruleId = 'context-map/dead-reference';
  const stale = (count) =>
    Array(count).fill({ ruleId, family: 'artifact-route', location: { path: 'AGENTS.md', line: 1 } });
  const followUp = (given) => reportFor(given).followUps.find(({ id }) => id === ruleId);
  assert.is(followUp({ findings: stale(3) }).status, 'schedule');
  assert.is(followUp({ findings: stale(1) }).status, 'verify');
  const unchecked = followUp({ findings: stale(3), without: ['local-validation'] });
  assert.equal([unchecked.status, unchecked.unknown], ['investigate', ['validation']]);
});

test('better evidence never lowers the score or the ladder', () => {
  const levels = fc.record(Object.fromEntries(IDS.map((id) => [id, fc.integer({ min: 1, max: 5 })])));
  const liabilities = fc.subarray(['migrations', 'release-path', 'external-ci', 'direct-to-base']);
  const property = fc.property(
    levels,
    fc.subarray(CREDITS),
    liabilities,
    fc.constantFrom(...IDS),
    (given, without, held, raised) => {
      const base = { levels: given, without, signals: Object.fromEntries(held.map((name) => [name, 'inspected'])) };
      const before = reportFor(base);
      const improvements = [
        { levels: { ...given, [raised]: Math.min(5, given[raised] + 1) } },
        { without: without.slice(1) },
        { recorded: true },
      ];
      return improvements
        .map((improvement) => reportFor({ ...base, ...improvement }))
        .every((after) => after.score >= before.score && after.ladder.level >= before.ladder.level);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test.run();
