import MarkdownIt from 'markdown-it';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { FORMATTERS } from '../../formatters/index.js';
import { BUILT_IN_RULES } from '../../presets/built-in.js';
import { DEAD_REFERENCE, reportOf, STALE } from '../support/samples.js';

const context = {
  rules: new Map(BUILT_IN_RULES.map(({ id, rule }) => [id, rule.meta])),
  color: false,
  columns: 100,
  verbose: true,
};
const MARKUP = 'a`b <img src=x> [c](https://example.com) @team #12 | \x1b[2J\n::error::d ##[error]e 100%';

async function withMarkup() {
  const report = await reportOf(STALE);
  const finding = { ...report.findings[0], message: MARKUP, location: { path: 'my docs/é,#1.md', line: 3 } };
  return { ...report, findings: [finding], diagnostics: [{ kind: 'malformed', path: MARKUP, message: MARKUP }] };
}

test('SARIF has what code scanning needs, and fingerprints that survive moved lines', async () => {
  const runOf = async (files) => JSON.parse(FORMATTERS.sarif(await reportOf(files), context)).runs[0];
  const { results, tool } = await runOf(STALE);
  for (const { locations, ruleId, ruleIndex } of results) {
    assert.ok(locations[0].physicalLocation.artifactLocation.uri in STALE);
    assert.is(tool.driver.rules[ruleIndex].id, ruleId);
  }
  for (const rule of tool.driver.rules) assert.ok(rule.help.text && rule.fullDescription.text.length <= 1024);

  const moved = await runOf({ ...STALE, 'AGENTS.md': `\n${STALE['AGENTS.md']}` });
  assert.equal(
    [results[0].ruleId, moved.results[0].locations[0].physicalLocation.region.startLine],
    [DEAD_REFERENCE, 16],
  );
  assert.equal(moved.results[0].partialFingerprints, results[0].partialFingerprints);
});

test('the terminal says why a bar differs from its levels', async () => {
  const report = await reportOf({ ...STALE, '.fluencyrc.yaml': 'notApplicable: { "2.3": It keeps no state. }\n' });
  const ceiling = { most: 60, reason: 'No hook makes a decision.' };
  const capabilities = report.capabilities.map((it) => (it.id === 'change-safety' ? { ...it, ceiling } : it));
  const text = FORMATTERS.stylish({ ...report, capabilities }, context);
  assert.match(text, '2.3 State reset and isolation waived');
  assert.match(text, 'Change Safety is held at 60. No hook makes a decision.');
});

test('SARIF encodes paths, and makes no link of repository text', async () => {
  const [result] = JSON.parse(FORMATTERS.sarif(await withMarkup(), context)).runs[0].results;
  assert.is(result.locations[0].physicalLocation.artifactLocation.uri, 'my%20docs/%C3%A9%2C%231.md');
  assert.match(result.message.text, '\\[c\\]');
});

test('Markdown renders repository text as text', async () => {
  const html = new MarkdownIt({ html: true, linkify: true }).render(FORMATTERS.markdown(await withMarkup(), context));
  const outsideCode = html.replace(/<code>.*?<\/code>/g, '');
  for (const active of ['<img', '<a ', '@team', '#12']) assert.not.match(outsideCode, active);
  assert.match(outsideCode, '&lt;img src=x&gt;');
});

test('the terminal gets no escape sequence or CI command from a repository', async () => {
  const text = FORMATTERS.stylish(await withMarkup(), context);
  for (const active of ['\x1b', /^\s*::/m, '##[']) assert.not.match(text, active);
  assert.match(FORMATTERS.stylish(await reportOf(STALE), { ...context, color: true }), '\x1b[1m');
});

test('an annotation is one escaped line', async () => {
  const [annotation, summary] = FORMATTERS.github(await withMarkup(), context).split('\n');
  assert.ok(annotation.startsWith(`::warning file=my docs/é%2C#1.md,line=3,title=${DEAD_REFERENCE}::a\`b`));
  assert.match(annotation, '100%25');
  assert.match(summary, /^fluency-lint: L\d/);
});

test('Code Quality items have GitLab’s fields', async () => {
  const [item] = JSON.parse(FORMATTERS.gitlab(await reportOf(STALE), context));
  assert.equal([item.severity, item.location], ['minor', { path: 'AGENTS.md', lines: { begin: 15 } }]);
});

test('every report shows a waiver’s reason', async () => {
  const report = await reportOf({ ...STALE, '.fluencyrc': 'notApplicable: { 2.3: No state is kept }' });
  for (const name of ['stylish', 'json', 'markdown', 'sarif', 'github'])
    assert.match(FORMATTERS[name](report, context), 'No state is kept');
});

test.run();
