import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { FORMATTERS } from '../../formatters/index.js';
import { BUILT_IN_RULES } from '../../presets/built-in.js';
import { DEAD_REFERENCE, reportOf, STALE, TIDY } from '../support/samples.js';
import { assertValid } from '../support/schemas.js';

const context = {
  rules: new Map(BUILT_IN_RULES.map(({ id, rule }) => [id, rule.meta])),
  color: false,
  columns: 1000,
  verbose: false,
};
const screenOf = async (files) => FORMATTERS.stylish(await reportOf(files), context);
const holds = (report, id) => report.blockers.some((blocker) => blocker.id === id);
const withLine = (line, files = {}) => ({ ...TIDY, 'AGENTS.md': `${TIDY['AGENTS.md']}\n${line}\n`, ...files });

test('it gives the verdict, the findings, the steps and the levels, and repairs come first', async () => {
  const screen = await screenOf(STALE);
  const parts = [
    'There are tests',
    'Findings:',
    'Next steps\n  1. AGENTS.md:15',
    'more points',
    '1.1 Task entrypoint L3',
  ];
  const places = parts.map((part) => screen.indexOf(part));
  assert.not(places.includes(-1), screen);
  assert.equal(
    places,
    places.toSorted((a, b) => a - b),
  );
});

test('many findings of one cause do not hide another', async () => {
  const links = Array.from({ length: 8 }, (_, index) => `See [part ${index}](src/part${index}.js).`).join('\n');
  const settings = JSON.stringify({ permissions: { defaultMode: 'bypassPermissions' } });
  const screen = await screenOf(withLine(links, { '.claude/settings.json': settings }));
  assert.is(screen.split(DEAD_REFERENCE).length, 2);
  assert.match(screen, '5 more like it, in AGENTS.md');
  assert.match(screen, 'change-safety/unrestricted-agent');
});

test('agents’ scores are shown only when they differ', async () => {
  const { 'AGENTS.md': guide, ...unguided } = TIDY;
  assert.not.match(await screenOf(unguided), 'Codex');
  assert.match(await screenOf({ ...unguided, 'GEMINI.md': guide }), /Codex \d/);
});

test('each agent’s load counts its entrypoint, its imports and its unscoped rules', async () => {
  const rule = 'Keep amounts in cents.\n\n'.repeat(100);
  const report = await reportOf({
    ...TIDY,
    'CLAUDE.md': '@AGENTS.md\n',
    '.claude/rules/money.md': rule,
    '.claude/rules/tax.md': `---\npaths: ["src/tax.js"]\n---\n${rule}`,
  });
  assertValid('report', JSON.parse(JSON.stringify(report)));
  const loadOf = (agent) => report.agents.find(({ id }) => id === agent).alwaysLoaded;
  assert.equal(loadOf('claude-code').files, ['CLAUDE.md', 'AGENTS.md', '.claude/rules/money.md']);
  assert.equal([loadOf('claude-code').lines, loadOf('codex').lines], [109, 8]);
  assert.is(loadOf('codex').tokens, Math.ceil(TIDY['AGENTS.md'].length / 4));
  assert.match(FORMATTERS.stylish(report, context), `${loadOf('claude-code').tokens} for Claude Code`);
});

test('a partial level says what was unknown, and how to teach the linter', async () => {
  const workflow = 'on: pull_request\njobs:\n  lint:\n    uses: acme/shared/.github/workflows/lint.yml@v1\n';
  const screen = await screenOf({ ...TIDY, '.github/workflows/ci.yml': workflow });
  assert.match(screen, /4\.2 Gate strength L\d or more/);
  assert.match(screen, /may be higher than shown.*acme\/shared.*To see more/s);
});

test('a note that restates a level is no alert, until its rule is raised', async () => {
  const ruleId = 'context-map/risk-route';
  const [noted, raised] = [
    await reportOf(STALE),
    await reportOf({ ...STALE, '.fluencyrc.yaml': `rules: { ${ruleId}: warn }` }),
  ];
  assert.ok(noted.findings.some((finding) => finding.ruleId === ruleId));
  const alerts = {
    sarif: (text) => JSON.stringify(JSON.parse(text).runs[0].results),
    gitlab: String,
    github: (text) => text.replace(/^fluency-lint.*/gm, ''),
  };
  for (const [format, pick] of Object.entries(alerts)) {
    const [quiet, loud] = [noted, raised].map((report) => pick(FORMATTERS[format](report, context)));
    assert.equal([quiet.includes(ruleId), quiet.includes(DEAD_REFERENCE), loud.includes(ruleId)], [false, true, true]);
  }
});

test('owners and branch protection are no part of an ordinary scan', async () => {
  for (const preset of ['recommended', 'strict']) {
    const { findings } = await reportOf({ ...TIDY, '.fluencyrc.yaml': `extends: ${preset}` });
    assert.equal(
      findings.filter(({ ruleId }) => /^ax\/(?:owners|branch)/.test(ruleId)),
      [],
    );
  }
});

const CHECKED = '# Add a rate\n\nEdit `src/tax.js`, then run `npm test`.\n';
const skill = (text) => ({
  ...TIDY,
  '.claude/skills/rate/SKILL.md': `---\nname: rate\ndescription: Adds one.\n---\n${text}`,
});
const WORKFLOWS = [
  ['nothing', false, TIDY],
  ['a skill with a check', true, skill(CHECKED)],
  ['a skill with none', false, skill('Edit `src/tax.js` with care.\n')],
  ['a skill that would fit any project', false, skill('Write a failing test first, then run `npm test`.\n')],
  ['an agent command', true, { ...TIDY, '.claude/commands/rate.md': CHECKED }],
  [
    'a linked plan',
    true,
    withLine('To add a rate, follow [the plan](docs/plans/rate.md).', { 'docs/plans/rate.md': CHECKED }),
  ],
  ['a named folder of specs', true, withLine('Specs are in `specs/`.', { 'specs/001/rate.md': CHECKED })],
  [
    'a note among tests that are called specs',
    false,
    withLine('Tests are in `spec/`.', { 'spec/README.md': CHECKED, 'spec/tax.spec.js': TIDY['test/basket.test.js'] }),
  ],
  ['a plan that nothing leads to', false, { ...TIDY, 'plans/rate.md': CHECKED }],
  [
    'a spec whose check does not exist',
    false,
    withLine('Specs are in `specs/`.', { 'specs/rate.md': 'Run `npm run verify`.\n' }),
  ],
];
for (const [name, isReusable, files] of WORKFLOWS) {
  test(`${name} is ${isReusable ? 'a' : 'no'} reusable workflow`, async () =>
    assert.is(holds(await reportOf(files), 'no-reusable-workflow'), !isReusable));
}

test('a server with no scope raises the signal of unbounded exposure', async () => {
  const isRaised = async (server) => {
    const { signals } = await reportOf({ ...TIDY, '.mcp.json': JSON.stringify({ mcpServers: { server } }) });
    return signals.some(({ id }) => id === 'unbounded-resource-exposure');
  };
  const filesUnder = (folder) => ({ command: 'npx', args: ['@modelcontextprotocol/server-filesystem', folder] });
  const database = (query) => ({ type: 'http', url: `https://mcp.supabase.com/mcp${query}` });
  const servers = [filesUnder('~'), filesUnder('./docs'), database(''), database('?project_ref=abc')];
  assert.equal(await Promise.all(servers.map(isRaised)), [true, false, true, false]);
});

test('well-known MCP servers are estimated, in a note, unless their settings choose the tools', async () => {
  const severitiesFor = async (more) => {
    const github = { type: 'http', url: 'https://api.githubcopilot.com/mcp/', ...more };
    const browser = { command: 'npx', args: ['@playwright/mcp@latest'] };
    const { findings } = await reportOf({ ...TIDY, '.mcp.json': JSON.stringify({ mcpServers: { github, browser } }) });
    return findings.filter(({ messageId }) => messageId === 'mcpTools').map(({ severity }) => severity);
  };
  assert.equal([...new Set(await severitiesFor({}))], ['info']);
  assert.equal(await severitiesFor({ headers: { 'X-MCP-Toolsets': 'issues' } }), []);
});

test.run();
