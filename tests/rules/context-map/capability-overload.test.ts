import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/context-map/capability-overload.js';
import { json } from '../../support/agent-settings.js';

const names = (count) => Array.from({ length: count }, (_, index) => `n${index}`);
const skills = (folder, count, head = '') =>
  Object.fromEntries(
    names(count).map((name) => [`${folder}/${name}/SKILL.md`, `---\ndescription: Helps.\n${head}---\nHelp.\n`]),
  );
const servers = (count) => ({
  '.gemini/settings.json': json({
    mcpServers: { a: { command: 'a', includeTools: names(count) }, b: { url: 'http://localhost' } },
  }),
});

new RuleTester({ test }).run('capability-overload', rule, {
  valid: [
    { name: 'at the limits', files: { ...skills('.claude/skills', 50), ...servers(29) } },
    {
      name: 'the same skills in two folders',
      files: { ...skills('.claude/skills', 30), ...skills('.agents/skills', 30) },
    },
    { name: 'manual skills', files: skills('.claude/skills', 51, 'disable-model-invocation: true\n') },
  ],
  invalid: [
    {
      name: 'tools that are allowed by name',
      files: {
        '.mcp.json': json({ mcpServers: { db: { command: 'db' } } }),
        '.claude/settings.json': json({ permissions: { allow: names(31).map((name) => `mcp__db__${name}`) } }),
      },
      findings: [{ messageId: 'mcpTools', includes: '31' }],
    },
    { name: 'skills', files: skills('.claude/skills', 51), findings: [{ messageId: 'skills', includes: '51 skills' }] },
    { name: 'MCP tools', files: servers(30), findings: [{ messageId: 'mcpTools', includes: '31 tools' }] },
    {
      name: 'a lower limit',
      files: skills('.kiro/skills', 3),
      options: { maxSkills: 2 },
      findings: [{ messageId: 'skills' }],
    },
  ],
});

test.run();
