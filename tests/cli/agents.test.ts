import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { run, runJson } from '../support/cli.js';
import { createFolder } from '../support/repository.js';
import { failureOf, reportOf, TIDY } from '../support/samples.js';
import { assertValid } from '../support/schemas.js';

const { 'AGENTS.md': GUIDE, ...BARE } = TIDY;
const CLAUDE_ONLY = { ...BARE, 'CLAUDE.md': GUIDE };
const DENY = JSON.stringify({ permissions: { deny: ['Bash(git push --force *)', 'Read(.env)'] } });
const agentOf = (report, id) => report.agents.find((agent) => agent.id === id);
const configured = (agents, files = CLAUDE_ONLY) => reportOf({ ...files, '.fluencyrc': JSON.stringify({ agents }) });

test('a repository with only a CLAUDE.md scores lower for Codex, and is told why', async () => {
  const report = await reportOf(CLAUDE_ONLY);
  assertValid('report', report);
  assert.equal(
    report.agents.map(({ id }) => id),
    ['claude-code', 'codex', 'cursor', 'copilot', 'gemini-cli'],
  );
  assert.is(agentOf(report, 'claude-code').score, report.score);
  assert.ok(agentOf(report, 'codex').score < report.score);
  assert.match(
    agentOf(report, 'codex').why,
    'Codex does not load `CLAUDE.md`, so 1.1 Task entrypoint is L1 instead of L3',
  );
});

test('an agent that passes over AGENTS.md is told to load it, not to write it', () => {
  const explain = (files) => run(['explain', '1.1', '--agent', 'gemini-cli'], { cwd: createFolder(files) }).stdout;
  assert.match(explain(TIDY), 'this agent does not load it');
  assert.match(explain(BARE), 'Write a short AGENTS.md');
  assert.match(explain({ ...BARE, 'AGENTS.md': '# till\n' }), 'Write a short AGENTS.md');
  const loadedButEmpty = { ...BARE, 'GEMINI.md': '@AGENTS.md\n', 'AGENTS.md': '@guide.md\n', 'guide.md': '' };
  assert.match(explain(loadedButEmpty), 'Write a short AGENTS.md');
});

test('each listed score is the one that a scan for that agent gives', async () => {
  const repositories = [
    BARE,
    TIDY,
    { ...TIDY, '.claude/settings.json': DENY },
    { ...BARE, 'AGENTS.md': '# till\n\n@docs/guide.md\n', 'docs/guide.md': GUIDE },
    { ...TIDY, 'CLAUDE.md': '@AGENTS.md\n', 'GEMINI.md': { symlink: 'AGENTS.md' } },
    { ...BARE, '.cursor/rules/all.mdc': `---\nalwaysApply: true\n---\n${GUIDE}` },
  ];
  for (const files of repositories) {
    for (const { id, score, level } of (await reportOf(files)).agents) {
      const alone = await reportOf(files, { agent: id });
      assert.equal([id, alone.score, alone.ladder.level], [id, score, level]);
    }
  }
});

test('permissions count only for the agent that reads them', async () => {
  const report = await reportOf({ ...TIDY, '.claude/settings.json': DENY });
  assert.match(agentOf(report, 'codex').why, 'does not load `.claude/settings.json`, so 5.1');
});

test('a configuration replaces the profiles, and can weigh them', async () => {
  const report = await configured([
    'windsurf',
    { id: 'bot', title: 'Our bot', loads: 'claude-code', weights: { 'context-map': 50 } },
  ]);
  assert.equal(
    report.agents.map(({ title }) => title),
    ['Windsurf', 'Our bot'],
  );
  assert.is.not(agentOf(report, 'bot').score, report.score);
  assert.equal((await configured([])).agents, []);
});

test('a pack’s preset replaces the profiles', async () => {
  const report = await reportOf({
    ...TIDY,
    'pack.yaml': 'name: acme\npresets:\n  team:\n    agents: [codex]\n',
    '.fluencyrc': 'plugins: [./pack.yaml]\nextends: acme/team\n',
  });
  assert.equal(
    report.agents.map(({ id }) => id),
    ['codex'],
  );
});

test('a mistake in a profile is named', async () => {
  assert.match(await failureOf(() => configured(['codx'])), 'Did you mean "codex"?');
  assert.match(await failureOf(() => configured(['codex', 'codex'])), 'listed twice');
  assert.match(await failureOf(() => configured([{ id: 'codex', weights: { speed: 2 } }])), 'agents.codex.weights');
});

test('--agent picks the score that the gate reads', () => {
  const root = createFolder(CLAUDE_ONLY);
  const { score } = runJson([root]);
  const report = runJson([root, '--agent', 'codex', '--min-score', String(score)]);
  assertValid('report', report);
  assert.equal([report.status, report.agent, report.agents.length], [1, 'codex', 1]);
  assert.match(report.agents[0].why, 'does not load `CLAUDE.md`');
  assert.is(run([root, '--agent', 'nobody']).status, 2);
  assert.match(run([root, '--agent', 'devin']).stderr, 'Devin cannot be scored');
  assert.match(run([root]).stdout, /Claude Code [\d.]+ · Codex [\d.]+/);
});

test.run();
