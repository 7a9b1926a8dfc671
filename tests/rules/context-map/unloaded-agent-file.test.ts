import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createRegistry } from '../../../core/engine/registry.js';
import { scan } from '../../../core/engine/scan.js';
import { RuleTester } from '../../../core/index.js';
import { openMemory } from '../../../core/snapshot/memory.js';
import rule from '../../../rules/context-map/unloaded-agent-file.js';

const GUIDE = '# Shop\n\nRun `make test`.\nKeep prices in cents.\n';
const OTHER = 'Keep answers short.\n';
const SKILL = '---\nname: ship\ndescription: Ships a release.\n---\nTag it.\n';
const beside = (name, claude, files = {}) => ({ name, files: { 'AGENTS.md': GUIDE, 'CLAUDE.md': claude, ...files } });

new RuleTester({ test }).run('unloaded-agent-file', rule, {
  valid: [
    {
      name: 'shared skills that only Gemini CLI skips, in a repository that does not use it',
      files: {
        'AGENTS.md': GUIDE,
        '.agents/skills/team/ship/SKILL.md': SKILL,
        '.agents/skills/tag/SKILL.md': '---\ndescription: Tags a release.\nargument-hint: [a] [b]\n---\nTag it.\n',
      },
    },
    beside('a nested link to a README', '@AGENTS.md\n', {
      'docs/AGENTS.md': { symlink: 'README.md' },
      'docs/README.md': GUIDE,
    }),
    beside('the input of a test', '@AGENTS.md\n', {
      'tests/test_kit.py': 'def test_kit():\n    assert add(1, 1)\n',
      'tests/cli/kit/AGENTS.md': OTHER,
    }),
    beside('a page of a skill that is shipped', '@AGENTS.md\n', {
      'kit/ship/SKILL.md': SKILL,
      'kit/ship/pages/AGENTS.md': OTHER,
    }),
    beside('a symbolic link', { symlink: 'AGENTS.md' }),
    { name: 'a spare link in the wrong case', files: { 'AGENTS.md': GUIDE, 'claude.md': { symlink: 'AGENTS.md' } } },
    beside('an order to read nested files', '@AGENTS.md\nRead the nearest AGENTS.md too.\n', {
      'api/AGENTS.md': OTHER,
    }),
    {
      name: 'a flat skill that a workflow names',
      files: {
        '.github/skills/ship.md': SKILL,
        '.github/workflows/a.yml': 'env: { PROMPT: .github/skills/ship.md }\n',
      },
    },
    beside('a link', 'See [the guide](./AGENTS.md).\n'),
    beside('a mention', 'Read AGENTS.md.\n'),
    beside('a copy', GUIDE.replace('Shop', 'Claude')),
    beside('an import through another file', '@docs/core.md\n', { 'docs/core.md': '@../AGENTS.md\n' }),
    beside('a pointer the other way', GUIDE, { 'AGENTS.md': 'See CLAUDE.md.\n' }),
    beside('a nested file that the root names', '@AGENTS.md\nFor the API, read `api/AGENTS.md`.\n', {
      'api/AGENTS.md': OTHER,
    }),
    { name: 'an override', files: { 'AGENTS.md': GUIDE, 'AGENTS.override.md': OTHER } },
    { name: "a rules folder's README", files: { '.cursor/rules/README.md': OTHER } },
    {
      name: 'a rule that is named',
      files: { 'AGENTS.md': 'Read `.cursor/rules/sql.md`.\n', '.cursor/rules/sql.md': OTHER },
    },
    { name: 'notes among the skills', files: { '.claude/skills/notes.md': OTHER } },
    { name: 'a page about agents', files: { 'docs/agents.md': OTHER } },
    { ...beside("another agent's view", OTHER), agent: 'codex' },
  ],
  invalid: [
    {
      ...beside('a link elsewhere', { symlink: 'HELP.md' }, { 'HELP.md': OTHER }),
      findings: [{ messageId: 'shadowedByLink' }],
    },
    {
      name: 'a hidden file',
      files: { 'AGENTS.md': GUIDE, '.claude/CLAUDE.md': OTHER },
      findings: [{ messageId: 'shadowed', path: 'AGENTS.md', includes: '`@../AGENTS.md`' }],
    },
    {
      ...beside('nested files are one finding', '@AGENTS.md\n', { 'a/AGENTS.md': OTHER, 'b/AGENTS.md': OTHER }),
      findings: [{ messageId: 'shadowedBelow', includes: 'a/AGENTS.md and b/AGENTS.md' }],
    },
    {
      name: 'the wrong extension',
      files: { '.cursor/rules/a.md': OTHER, '.cursor/rules/b.md': OTHER },
      findings: [{ messageId: 'extension', includes: '.cursor/rules/a.mdc' }],
    },
    {
      name: 'the wrong case',
      files: { 'agents.md': GUIDE },
      findings: [{ messageId: 'letter-case', includes: 'AGENTS.md' }],
    },
    {
      name: 'a flat skill',
      files: { '.claude/skills/ship.md': SKILL },
      findings: [{ messageId: 'misplaced', includes: 'ship/SKILL.md' }],
    },
  ],
});

test('a fix is given only where it is certain', async () => {
  const fixesIn = async (files) => {
    const registry = createRegistry([{ name: 'own', rules: { rule } }]);
    const { findings } = await scan({ snapshot: openMemory(files), registry, rules: { 'own/rule': {} } });
    return findings.map(({ fix }) => fix);
  };
  assert.equal(await fixesIn({ 'AGENTS.md': GUIDE, 'CLAUDE.md': OTHER }), [
    { kind: 'append', path: 'CLAUDE.md', text: '\n@AGENTS.md\n' },
  ]);
  assert.equal(await fixesIn({ '.cursor/rules/a.md': OTHER }), [
    { kind: 'rename', path: '.cursor/rules/a.md', to: '.cursor/rules/a.mdc' },
  ]);
  assert.equal(await fixesIn({ 'AGENTS.md': GUIDE, 'CLAUDE.md': { symlink: 'HELP.md' }, 'HELP.md': OTHER }), [
    undefined,
  ]);
});

const scoped = (globs, files = {}) => ({
  '.cursor/rules/orders.mdc': `---\nglobs: ${globs}\n---\nAmounts are whole cents.\n`,
  'apps/api/orders.py': 'total = 1\n',
  ...files,
});

new RuleTester({ test }).run('unloaded-agent-file, on scopes and front matter', rule, {
  valid: [
    ...['*.py', 'web/**, apps/**/*.{py,pyi}', 'apps/api', 'app/[id]/**'].map((globs) => ({
      name: globs,
      files: scoped(globs),
    })),
    { name: 'paths that git ignores', files: scoped('dist/**', { '.gitignore': 'dist\n' }) },
    { name: "a bare skill in Claude Code's own folder", files: { '.claude/skills/ship/SKILL.md': 'Ship it.\n' } },
    {
      name: 'a skill in a group that guidance leads to',
      files: { '.claude/skills/db/add/SKILL.md': 'Add.\n', 'CLAUDE.md': 'Follow .claude/skills/db/add/SKILL.md.\n' },
    },
    {
      name: 'instructions that are built into an image',
      files: {
        'CLAUDE.md': 'Be brief.\n',
        'bot/Dockerfile': 'FROM node\nCOPY home/ /home/\n',
        'bot/home/AGENTS.md': 'Greet.\n',
      },
    },
  ],
  invalid: [
    {
      name: "a hidden guide in the agent's own folder",
      files: { 'CLAUDE.md': 'Be brief.\n', '.claude/AGENTS.md': 'Run `make test`.\n' },
      findings: [{ messageId: 'shadowed', includes: '`@.claude/AGENTS.md`' }],
    },
    {
      name: 'paths from the wrong folder',
      files: scoped('api/**/*.py'),
      findings: [{ messageId: 'dead-scope', includes: 'apps/api/orders.py' }],
    },
  ],
});

test.run();
