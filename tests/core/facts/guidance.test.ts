import assert from 'node:assert/strict';
import { test } from 'uvu';
import { factsOf } from '../../support/facts.js';

const paths = (documents) => documents.map(({ path }) => path);
const fence = (language, ...lines) => [`\`\`\`${language}`, ...lines, '```', ''].join('\n');

test('finds guidance, and leaves other documents out', async () => {
  const { guidance } = await factsOf({
    'AGENTS.md': 'Run `make`. Read `docs/fares.md` and [the log](CHANGELOG.md).',
    'readme.rst': 'Ferry',
    '.github/Contributing.md': 'See [the rules](../notes/rules.md). Run `make`.',
    '.claude/skills/ship/SKILL.md': '---\nname: ship\ndescription: Ships.\n---\nShip.',
    '.claude/skills/ship/references/steps.md': 'Steps.',
    '.cursor/rules/unloaded.md': 'Nothing loads this.',
    'CHANGELOG.md': 'Changes.',
    'mkdocs.yml': 'site_name: Ferry',
    'docs/development/database.md': 'Migrations.',
    'docs/fares.md': 'Fares.',
    'docs/testing.md': 'How to test your application.',
    'docs/usage.md': 'Usage.',
    'notes/rules.md': 'Rules.',
    'src/README.md': 'Source.',
    'tests/fixtures/CONTRIBUTING.md': 'A fixture.',
  });
  assert.deepEqual(
    guidance.documents.map(({ kind, path }) => `${kind} ${path}`),
    [
      'entrypoint AGENTS.md',
      'skill .claude/skills/ship/SKILL.md',
      'skill .claude/skills/ship/references/steps.md',
      'readme readme.rst',
      'contributing .github/Contributing.md',
      'developer docs/development/database.md',
      'linked docs/fares.md',
      'linked notes/rules.md',
    ],
  );
});

test('a documentation folder is for developers when its front page says so', async () => {
  const pages = { 'docs/first-steps/editor.md': 'Open it.', 'docs/choices/0001-queue.md': 'We chose one.' };
  const found = async (title) => paths((await factsOf({ ...pages, 'docs/index.md': title })).guidance.documents);
  assert.deepEqual(await found('# Developing Ferry'), ['docs/first-steps/editor.md', 'docs/index.md']);
  assert.deepEqual(await found('# Developing with Ferry'), []);
});

test('in a manual, setting up is installing the product', async () => {
  const setup = { 'docs/setup.md': 'Start with git clone.' };
  assert.deepEqual(paths((await factsOf(setup)).guidance.documents), ['docs/setup.md']);
  assert.deepEqual((await factsOf({ ...setup, 'docs/usage.md': 'Click.' })).guidance.documents, []);
});

test('an entrypoint is made of its links, pointers and imports, circles included', async () => {
  const { guidance } = await factsOf({
    'AGENTS.md': '# Agents\n\nSee [the guide](.ai/core.md).',
    'CLAUDE.md': { symlink: 'AGENTS.md' },
    '.ai/core.md': 'Run `make`.\n\n@more.md',
    '.ai/more.md': 'Run `make lint`.\n\n@core.md',
  });
  const { documents } = guidance.entrypoints.find(({ path }) => path === 'CLAUDE.md');
  assert.deepEqual(paths(documents), ['AGENTS.md', '.ai/core.md', '.ai/more.md']);
  assert.deepEqual(paths(documents.filter(({ isPointer }) => isPointer)), ['AGENTS.md']);
});

test('an agent sees what a pointer names, and an import only if it follows imports', async () => {
  const files = {
    'AGENTS.md': 'Read .ai/core.md first.',
    '.ai/core.md': 'Run `make`.\n\n@more.md',
    '.ai/more.md': 'More.',
  };
  const { guidance } = await factsOf(files, { agent: 'codex' });
  assert.deepEqual(paths(guidance.documents), ['AGENTS.md', '.ai/core.md']);
  assert.deepEqual(paths(guidance.entrypoints[0].documents), ['AGENTS.md', '.ai/core.md']);
});

test('a scope keeps its own guidance and what it inherits', async () => {
  const { guidance } = await factsOf(
    { 'AGENTS.md': 'a', 'api/AGENTS.md': 'b', 'web/AGENTS.md': 'c' },
    { scope: 'web' },
  );
  assert.deepEqual(paths(guidance.documents), ['AGENTS.md', 'web/AGENTS.md']);
});

test('reads spelled commands', async () => {
  const { guidance } = await factsOf({
    'README.md': [
      fence('sh', '# Install', 'cd web', 'npm ci \\', '  --silent', 'cd api', 'make test # quick'),
      fence('console', '$ cargo test', 'running 3 tests'),
      fence('python', 'print hello'),
      'Run `ruff check` on `src/a.py`, where `x = 1` and `jest` is unused.',
    ].join(''),
    'api/a': 'a',
    'web/a': 'a',
  });
  assert.deepEqual(
    guidance.commands.map(({ location, directory, text, comment }) => [location.line, directory, text, comment]),
    [
      [4, 'web', 'npm ci \\\n--silent', 'Install'],
      [7, 'api', 'make test', 'quick'],
      [10, '', 'cargo test', undefined],
      [16, '', 'ruff check', undefined],
    ],
  );
});

test('a prompt may hold a folder, and a sentence may name one', async () => {
  const text = `From the \`api\` directory:\n${fence('', 'C:\\app> py -m tox', '.../app$ make test', 'ok 3 tests')}`;
  const { guidance } = await factsOf({ 'README.md': text, 'api/a': 'a' });
  assert.deepEqual(
    guidance.commands.map(({ directory, text }) => `${directory}: ${text}`),
    ['api: py -m tox', 'api: make test'],
  );
});

test('what the README links to for development is guidance', async () => {
  const readme = '# Usage\n\n[a](cli/README.md)\n\n# API development\n\n[b](api/README.md)';
  const { guidance } = await factsOf({ 'README.md': readme, 'api/README.md': 'a', 'cli/README.md': 'b' });
  assert.deepEqual(paths(guidance.documents), ['README.md', 'api/README.md']);
});

const TREES = {
  'box-drawing': ['ferry/', '├── src/       # Code', '│   └── a.ts   # Fares', '└── docs/      # Manual'],
  ASCII: ['.', '|-- src/ - Code', '|   `-- a.ts - Fares', '`-- docs/ - Manual'],
  indented: ['src/      Code', '  a.ts    Fares', 'docs/     Manual'],
};

for (const [style, lines] of Object.entries(TREES)) {
  test(`reads a tree: ${style}`, async () => {
    const { guidance } = await factsOf({ 'README.md': fence('', ...lines), 'src/a.ts': 'a', 'docs/a.md': 'a' });
    const entries = guidance.trees.map(({ path, description }) => `${path}: ${description}`);
    assert.deepEqual(entries, ['src: Code', 'src/a.ts: Fares', 'docs: Manual']);
    assert.deepEqual(guidance.commands, []);
  });
}

test.run();
