import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { explain, findRule } from '../../cli/operations/explanation.js';
import { workLeft } from '../../cli/operations/verification.js';
import { RULE_CHECKS, SECURITY_CHECKS } from '../../core/catalog/tools/types.js';
import { openFacts } from '../../core/engine/scan.js';
import { formatExplanation } from '../../formatters/explain.js';
import { verifyLevel } from '../../formatters/text/verify.js';
import { loadSettings, openSnapshot } from '../../index.js';
import { BUILT_IN_RULES } from '../../presets/built-in.js';
import { TIDY } from '../support/samples.js';
import { assertValid } from '../support/schemas.js';
import { CASES } from './cases.js';

/** With one rule on. */
async function projectOf(files, id, options = {}) {
  const snapshot = await openSnapshot({ files });
  const loaded = await loadSettings({ snapshot });
  const rule = findRule(id, loaded.registry);
  return [rule, { snapshot, scope: '', settings: { ...loaded, rules: { [rule.ruleId]: options } } }];
}

/** With a finding for any level that files could raise. */
const explained = async (files, id) => explain(...(await projectOf(files, id, { minLevel: 5 })));

for (const [id, cases] of Object.entries(CASES)) {
  for (const [index, [messageId, before, change]] of cases.entries()) {
    test(`${id} ${messageId} (${index}): doing as the step says passes verify`, async () => {
      const { submetric, findings } = await explained(before, id);
      const { next } = submetric;
      assert.is(findings.find(({ message }) => message === next?.message)?.messageId, messageId);
      const [rule, project] = await projectOf({ ...before, ...change }, id);
      const [, level] = /--level (\d)/.exec(verifyLevel(submetric, next.level, '', {})) ?? [];
      assert.equal(await workLeft(rule, { level: level && Number(level) }, project), [], next.repair);
    });
  }
}

const WITHOUT_A_CASE = {
  'needs a record': ['3.1 failing', '3.2 slow', '5.2 directToBase', '5.2 notEnforced'],
  'is never recommended': ['1.3 noOwner', '4.2 notShownRequired', '5.2 noConditions'],
  'is given only in a scan for one agent': ['1.1 notLoaded'],
};

test('every step has a case, and none begins with a condition', () => {
  const covered = Object.entries(CASES).flatMap(([id, cases]) => cases.map(([messageId]) => `${id} ${messageId}`));
  const known = [...covered, ...Object.values(WITHOUT_A_CASE).flat()];
  const steps = BUILT_IN_RULES.flatMap(({ rule: { meta } }) =>
    meta.kind === 'submetric'
      ? Object.entries(meta.messages).map(([messageId, { repair }]) => [`${meta.submetric.id} ${messageId}`, repair])
      : [],
  );
  assert.equal(
    steps.filter(([name, repair]) => !known.includes(name) || /^if\b/i.test(repair)),
    [],
  );
});

test('each command that an ecosystem advises does what it is advised for', async () => {
  const wanted = { linter: RULE_CHECKS, scanner: SECURITY_CHECKS, formatter: ['fix'], clean: ['clean'] };
  const snapshot = await openSnapshot({ files: TIDY });
  const { registry } = await loadSettings({ snapshot });
  const { graph } = openFacts({ snapshot, registry }).view().facts;
  const useless = registry.knowledge.ecosystems.flatMap(({ advice = {} }) =>
    Object.entries(wanted).flatMap(([purpose, effects]) => {
      const text = purpose === 'clean' ? advice.clean : /^`([^`]+)`$/.exec(advice[purpose] ?? '')?.[1];
      if (!text) return [];
      const { runs } = graph.follow({ text, directory: '', location: { path: 'AGENTS.md', line: 1 } });
      return runs.some((run) => run.effects.some((effect) => effects.includes(effect))) ? [] : text;
    }),
  );
  assert.equal(useless, []);
});

test('a step names the commands of the main ecosystem', async () => {
  const files = {
    'go.mod': 'module example.com/till\n\ngo 1.22\n',
    'till.go': 'package till\n\nfunc One() int { return 1 }\n',
    'tax.go': 'package till\n',
    'till_test.go': 'package till\n\nimport "testing"\n\nfunc TestOne(t *testing.T) { if One() != 1 { t.Fail() } }\n',
    'package.json': JSON.stringify({ scripts: { lint: 'eslint .', test: 'vitest', typecheck: 'tsc' } }),
    'web/app.ts': 'export const one = 1;\n',
  };
  for (const id of ['1.1', '5.1', '5.2']) {
    const { repair } = (await explained(files, id)).submetric.next;
    assert.match(repair, '`go test ./...`');
    assert.not.match(repair, 'npm');
  }
});

test('explain shows the lines that came nearest, why they do not count, and a form that does', async () => {
  const risks = '- Never round twice in `src/round.js`.\n- Do not read the clock in `src/tax.js`.\n';
  const guide = `# till\n\n${risks}\nAfter changing the tax rules, run the tests.\n`;
  const explanation = await explained({ ...TIDY, 'AGENTS.md': guide }, '1.3');
  assertValid('explanation', JSON.parse(JSON.stringify(explanation)));
  const text = formatExplanation(explanation, { color: false, columns: 1000 });
  assert.match(text, 'AGENTS.md:6: "After changing the tax rules, run the tests." It names a change, and no command');

  const { example } = explanation.submetric.next;
  assert.match(text, example);
  assert.is((await explained({ ...TIDY, 'AGENTS.md': `${guide}\n${example}\n` }, '1.3')).submetric.level, 4);
});

test.run();
