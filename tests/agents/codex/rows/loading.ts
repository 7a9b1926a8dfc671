import { MCP_SERVER, serving } from '../../suite/mcp-server.js';
import { json, loads, type Scene, unmodelled } from '../../suite/scene.js';
import { config } from '../set-ups.js';

const TEXT = 'Use MARK.\n';
const skill = (fields = 'name: MARK\ndescription: Cuts a release.') => `---\n${fields}\n---\nTag it.\n`;
const filler = (bytes: number) => 'Keep each function short and plain.\n'.repeat(Math.ceil(bytes / 36));
const server = (table: string, name: string) => [
  `[${table}.${name}]`,
  'command = "node"',
  `args = ["mcp/${name}.cjs"]`,
];
const SUBAGENT = 'name = "reviewer"\ndescription = "Reviews MARK."\n';

export const scenes: Scene[] = [
  {
    name: 'instruction files',
    files: {
      'AGENTS.md': `${TEXT}\n@team/style.md\n`,
      'team/style.md': TEXT,
      'CLAUDE.md': TEXT,
      'GEMINI.md': TEXT,
      '.codex/instructions.md': TEXT,
    },
    rows: {
      'AGENTS.md': loads('AGENTS.md'),
      'an import': loads('team/style.md'),
      'CLAUDE.md': loads('CLAUDE.md'),
      'GEMINI.md': loads('GEMINI.md'),
      'instructions in its own folder': loads('.codex/instructions.md'),
    },
  },
  {
    name: 'started in a folder',
    cwd: 'api',
    files: { 'AGENTS.md': TEXT, 'api/AGENTS.md': TEXT, 'api/AGENTS.override.md': TEXT, 'web/AGENTS.md': TEXT },
    rows: {
      'the file above': loads('AGENTS.md'),
      'an override': loads('api/AGENTS.override.md'),
      'the file beside an override': loads('api/AGENTS.md'),
      'the file of another folder': loads('web/AGENTS.md'),
    },
  },
  {
    name: 'fallback names',
    files: {
      ...config('project_doc_fallback_filenames = ["TEAM.md", "CLAUDE.md"]'),
      'TEAM.md': TEXT,
      'CLAUDE.md': TEXT,
    },
    rows: { 'the first that exists': loads('TEAM.md'), 'the second': loads('CLAUDE.md') },
  },
  {
    name: 'a fallback name beside AGENTS.md',
    files: { ...config('project_doc_fallback_filenames = ["CLAUDE.md"]'), 'AGENTS.md': TEXT, 'CLAUDE.md': TEXT },
    rows: { 'AGENTS.md': loads('AGENTS.md'), 'the fallback': loads('CLAUDE.md') },
  },
  {
    name: 'a file of instructions that the settings name',
    files: { ...config('model_instructions_file = "base.md"'), '.codex/base.md': TEXT, 'base.md': TEXT },
    rows: { 'beside the settings': loads('.codex/base.md'), 'at the root': loads('base.md') },
  },
  {
    name: 'a file just under 32 KiB',
    files: { 'AGENTS.md': filler(32_000) + TEXT },
    rows: { 'its end': loads('AGENTS.md') },
  },
  {
    name: 'a file over 32 KiB',
    files: { 'AGENTS.md': filler(34_000) + TEXT },
    findings: ['cut-off-instructions'],
    rows: { 'its end': loads('AGENTS.md') },
  },
  {
    name: 'a raised size limit',
    files: { ...config('project_doc_max_bytes = 65536'), 'AGENTS.md': filler(34_000) + TEXT },
    rows: { 'its end': loads('AGENTS.md') },
  },
  {
    name: 'two files that are over 32 KiB together',
    cwd: 'api',
    files: { 'AGENTS.md': filler(20_000) + TEXT, 'api/AGENTS.md': filler(20_000) + TEXT },
    findings: ['cut-off-instructions'],
    rows: { 'the end of the first': loads('AGENTS.md'), 'the end of the second': loads('api/AGENTS.md') },
  },
  {
    name: 'skills that load',
    files: {
      '.agents/skills/a/SKILL.md': skill(),
      '.codex/skills/b/SKILL.md': skill(),
      '.claude/skills/c/SKILL.md': skill(),
      '.agents/skills/group/d/SKILL.md': skill(),
      '.agents/skills/unnamed/SKILL.md': skill('description: Cuts a release.'),
      '.agents/skills/f/SKILL.md': skill('name: MARK\ndescription: Use when: a release is due'),
      '.agents/skills/g/SKILL.md': skill().replaceAll('\n', '\r\n'),
    },
    rows: {
      'in .agents': loads('.agents/skills/a/SKILL.md'),
      'in .codex': loads('.codex/skills/b/SKILL.md'),
      'in .claude': loads('.claude/skills/c/SKILL.md'),
      'in a group': loads('.agents/skills/group/d/SKILL.md'),
      'without a name': loads('.agents/skills/unnamed/SKILL.md', 'unnamed/SKILL.md'),
      'with a colon that is not quoted': loads('.agents/skills/f/SKILL.md'),
      'with CRLF': loads('.agents/skills/g/SKILL.md'),
    },
  },
  {
    name: 'skills that do not load',
    files: {
      '.agents/skills/a/SKILL.md': skill(),
      '.agents/skills/b/SKILL.md': skill('name: MARK'),
      '.agents/skills/bare/SKILL.md': '# Release\n\nTag it.\n',
      '.agents/skills/d.md': skill(),
      '.agents/skills/e/SKILL.md': `\uFEFF${skill()}`,
    },
    findings: ['unloaded-agent-file'],
    rows: {
      'a sound one': loads('.agents/skills/a/SKILL.md'),
      'without a description': loads('.agents/skills/b/SKILL.md'),
      'without front matter': loads('.agents/skills/bare/SKILL.md', 'bare/SKILL.md'),
      'without a folder': loads('.agents/skills/d.md'),
      'with a byte order mark': loads('.agents/skills/e/SKILL.md'),
    },
  },
  {
    name: 'a subagent',
    files: { '.codex/agents/reviewer.toml': `${SUBAGENT}developer_instructions = "Review."\n` },
    rows: { 'its description': unmodelled(loads('.codex/agents/reviewer.toml'), 'Guidance in TOML is not read.') },
  },
  {
    name: 'a subagent without instructions',
    files: { '.codex/agents/reviewer.toml': SUBAGENT },
    findings: ['ignored-agent-setting .codex/agents/reviewer.toml'],
    rows: { 'its description': loads('.codex/agents/reviewer.toml') },
  },
  {
    name: 'servers',
    files: {
      ...config(...server('mcp_servers', 'own'), ...server('mcpServers', 'foreign')),
      '.mcp.json': json(serving('mcp/shared.cjs')),
      ...Object.fromEntries(['own', 'foreign', 'shared'].map((name) => [`mcp/${name}.cjs`, MCP_SERVER])),
    },
    before: [{ shell: 'sleep 5' }, { tool: 'exec', input: 'text(ALL_TOOLS.map((tool) => tool.name))' }],
    findings: ['broken-mcp-server .codex/config.toml'],
    rows: {
      'under mcp_servers': loads('mcp/own.cjs'),
      'under mcpServers': loads('mcp/foreign.cjs'),
      'in .mcp.json': loads('mcp/shared.cjs'),
    },
  },
];
