import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { parseFrontMatter } from '../../../core/syntax/data/front-matter.js';
import { agentJob, beforeTool, json } from '../../support/agent-settings.js';
import { factsOf } from '../../support/facts.js';

const filled = (...paths) => Object.fromEntries(paths.map((path) => [path, 'Be careful.\n']));
const loadedIn = async (files, lens) => (await factsOf(files, lens)).agents.instructions.map(({ path }) => path);

test('each agent gets only what it loads', async () => {
  const files = {
    ...filled('AGENTS.md', 'CLAUDE.md', 'GEMINI.md', '.cursor/rules/a.md'),
    '.agents/skills/a/SKILL.md': '---\nname: a\ndescription: Cuts a release.\n---\nBe careful.\n',
  };
  assert.equal(await loadedIn(files, { agent: 'claude-code' }), ['CLAUDE.md']);
  assert.equal(await loadedIn(files, { agent: 'codex' }), ['.agents/skills/a/SKILL.md', 'AGENTS.md']);
  assert.equal(await loadedIn(files, { agent: 'cursor' }), ['.agents/skills/a/SKILL.md', 'AGENTS.md', 'CLAUDE.md']);
  assert.equal(await loadedIn(files, { agent: 'gemini-cli' }), ['.agents/skills/a/SKILL.md', 'GEMINI.md']);
  assert.equal(await loadedIn(files, { agent: 'aider' }), []);
});

test('a fallback loads only while nothing hides it', async () => {
  assert.equal(await loadedIn(filled('AGENTS.md'), { agent: 'claude-code' }), ['AGENTS.md']);
  assert.equal(await loadedIn(filled('AGENTS.md', 'AGENTS.override.md'), { agent: 'codex' }), ['AGENTS.override.md']);
});

test('settings can name the entrypoint', async () => {
  const files = {
    ...filled('AGENTS.md', 'GEMINI.md', 'docs/style.md'),
    '.gemini/settings.json': json({ context: { fileName: 'AGENTS.md' } }),
    '.aider.conf.yml': 'read: [./docs/style.md]\n',
  };
  assert.equal(await loadedIn(files, { agent: 'gemini-cli' }), ['AGENTS.md', 'GEMINI.md']);
  assert.equal(await loadedIn(files, { agent: 'aider' }), ['docs/style.md']);
});

test('a scope keeps what it inherits and drops its siblings', async () => {
  assert.equal(await loadedIn(filled('AGENTS.md', 'a/AGENTS.md', 'b/AGENTS.md'), { scope: 'a' }), [
    'AGENTS.md',
    'a/AGENTS.md',
  ]);
});

test('letter case is forgiven at the root only, and shipped files are not instructions', async () => {
  const files = filled('Claude.md', 'docs/agents.md', 'examples/a/AGENTS.md', 'lib/assets/.claude/skills/a/SKILL.md');
  assert.equal(await loadedIn({ ...files, 'GEMINI.md': '\n' }, {}), ['Claude.md']);
});

test('.claude/CLAUDE.md is the entrypoint, not a nested file', async () => {
  const { instructions } = (await factsOf(filled('.claude/CLAUDE.md'))).agents;
  assert.equal(
    instructions.map(({ kind, directory, agents }) => [kind, directory, agents]),
    [['entrypoint', '', ['claude-code']]],
  );
});

test('a pack can add an agent', async () => {
  const agents = [{ id: 'otter', title: 'Otter', entrypoints: [{ path: 'OTTER.md' }] }];
  const plugins = [{ name: 'otter', agents }];
  assert.equal(await loadedIn(filled('OTTER.md', 'AGENTS.md'), { agent: 'otter', plugins }), ['OTTER.md']);
});

test("a pack's agent is recognized in CI, with its flags", async () => {
  const commandLine = { commands: ['otter run'], anyTool: [/--wild/] };
  const plugins = [{ name: 'otter', agents: [{ id: 'otter', title: 'Otter', commandLine }] }];
  const { automation } = await factsOf(agentJob('push', ['run: otter run --wild "Tidy up"']), { plugins });
  assert.equal(
    automation.jobs.map(({ job, calls }) => [job.name, calls[0].anyTool]),
    [['tidy', '--wild']],
  );
});

test('MCP servers that are switched off are left out', async () => {
  const mcpServers = { db: { command: 'db-mcp', args: ['--read-only'] }, old: { command: 'old', disabled: true } };
  const { agents } = await factsOf({ '.mcp.json': json({ mcpServers }) });
  assert.equal(
    agents.mcpServers.map(({ name, target }) => [name, target]),
    [['db', 'db-mcp --read-only']],
  );
});

test('deny rules and blocking hooks protect the paths that they name', async () => {
  const denied = await factsOf({
    '.claude/settings.json': json({ permissions: { deny: ['Edit(./db/**)'], allow: ['Edit(src/**)'] } }),
  });
  assert.equal(
    ['db', 'db/a.sql', 'src/a.ts'].map((path) => denied.guards.protecting(path)?.kind),
    ['permission', 'permission', undefined],
  );
  const hooked = await factsOf(beforeTool('sh h.sh', { 'h.sh': 'case "$f" in\n  */migrations/*) exit 2 ;;\nesac\n' }));
  assert.equal(
    ['db/migrations/1.sql', 'db/seed.sql'].map((path) => hooked.guards.protecting(path)?.kind),
    ['agent-hook', undefined],
  );
});

test('front matter forgives unquoted globs and colons, and keeps lines', () => {
  const text =
    '---\ndescription: Use when: a\n  table changes\nglobs: *.ts, *.js\npaths:\n  - **/*.sql\nalwaysApply: true\n---\nBody\n';
  const { data, body, bodyLine } = parseFrontMatter('a.mdc', text);
  assert.match(data.get('description').string(), /^Use when: a +table changes$/);
  assert.equal([data.get('globs').value, data.get('paths').value], ['*.ts, *.js', ['**/*.sql']]);
  assert.equal([data.get('alwaysApply').value, data.get('alwaysApply').location.line], [true, 7]);
  assert.equal([body, bodyLine], ['Body\n', 9]);
});

test('prose between two rules, and an unclosed fence, are no front matter', () => {
  for (const text of ['---\nJust words.\n---\nMore.\n', '---\na: 1\n'])
    assert.is(parseFrontMatter('a.md', text).body, text);
});

test.run();
