import { MCP_SERVER, serving } from '../../suite/mcp-server.js';
import { json, loads, type Scene, unmodelled } from '../../suite/scene.js';
import { settings } from '../set-ups.js';

const TEXT = 'Use MARK.\n';
const described = (fields: string) => `---\n${fields}\n---\nDo it.\n`;
const named = (name: string, more = '') => described(`name: ${name}\ndescription: Does MARK.${more}`);

export const scenes: Scene[] = [
  {
    name: 'instruction files',
    files: {
      'GEMINI.md': 'Keep each function short and plain.\n'.repeat(3000) + TEXT,
      'AGENTS.md': TEXT,
      'CLAUDE.md': TEXT,
      'api/GEMINI.md': TEXT,
      'api/main.js': 'export {};\n',
      '.gemini/styleguide.md': TEXT,
    },
    before: [{ read: 'api/main.js' }],
    rows: {
      'the end of a GEMINI.md of 100 KB': loads('GEMINI.md'),
      'AGENTS.md': loads('AGENTS.md'),
      'CLAUDE.md': loads('CLAUDE.md'),
      'the file of a folder in which it reads': loads('api/GEMINI.md'),
      "the review bot's style guide": loads('.gemini/styleguide.md'),
    },
  },
  {
    name: 'imports',
    files: {
      'GEMINI.md': '@docs/a.md\n\nSee @./docs/b.md too.\n\n(@docs/c.md)\n\n`@docs/d.md`\n',
      'docs/a.md': `${TEXT}\n@e.md\n`,
      ...Object.fromEntries(['b', 'c', 'd', 'e'].map((name) => [`docs/${name}.md`, TEXT])),
    },
    rows: {
      'on a line of its own': loads('docs/a.md'),
      'in a sentence': loads('docs/b.md'),
      'in brackets': loads('docs/c.md'),
      'in code': loads('docs/d.md'),
      'from the folder of an imported file': loads('docs/e.md'),
    },
  },
  {
    name: 'context.fileName',
    files: { ...settings({ context: { fileName: ['AGENTS.md'] } }), 'AGENTS.md': TEXT, 'GEMINI.md': TEXT },
    rows: { 'the file that it names': loads('AGENTS.md'), 'GEMINI.md beside it': loads('GEMINI.md') },
  },
  {
    name: 'contextFileName, as it was once called',
    files: { ...settings({ contextFileName: 'AGENTS.md' }), 'AGENTS.md': TEXT },
    findings: ['ignored-agent-setting'],
    rows: { 'the file that it names': loads('AGENTS.md') },
  },
  {
    name: 'skills and subagents that load',
    files: {
      '.gemini/skills/a/SKILL.md': named('a'),
      '.agents/skills/b/SKILL.md': named('b'),
      '.claude/skills/c/SKILL.md': named('c'),
      '.gemini/skills/d/SKILL.md': named('d', ' Use when: it is due'),
      '.gemini/agents/reviewer.md': named('reviewer', '\ntools: [read_file]'),
    },
    rows: {
      'a skill in .gemini': loads('.gemini/skills/a/SKILL.md'),
      'a skill in .agents': loads('.agents/skills/b/SKILL.md'),
      'a skill in .claude': loads('.claude/skills/c/SKILL.md'),
      'a skill with a colon that is not quoted': loads('.gemini/skills/d/SKILL.md'),
      'a subagent': loads('.gemini/agents/reviewer.md'),
    },
  },
  {
    name: 'skills and subagents that do not load',
    files: {
      '.gemini/skills/a/SKILL.md': named('a'),
      '.gemini/skills/group/b/SKILL.md': named('b'),
      '.gemini/skills/c/SKILL.md': described('description: Does MARK.'),
      '.gemini/skills/d/SKILL.md': described('name: MARK'),
      '.gemini/agents/unnamed.md': described('description: Does MARK.'),
      '.gemini/agents/coloured.md': named('coloured', '\ncolor: red'),
      '.gemini/agents/foreign.md': named('foreign', '\ntools: [Read, Bash]'),
      '.gemini/agents/inline.md': named('inline', '\ntools: read_file, glob'),
      '.gemini/agents/team/deep.md': named('deep'),
    },
    findings: ['unloaded-agent-file'],
    rows: {
      'a sound skill': loads('.gemini/skills/a/SKILL.md'),
      'a skill in a group': loads('.gemini/skills/group/b/SKILL.md'),
      'a skill without a name': loads('.gemini/skills/c/SKILL.md'),
      'a skill without a description': loads('.gemini/skills/d/SKILL.md'),
      'a subagent without a name': loads('.gemini/agents/unnamed.md'),
      'a subagent with a key of Claude Code': loads('.gemini/agents/coloured.md'),
      'a subagent with the tools of Claude Code': loads('.gemini/agents/foreign.md'),
      'a subagent whose tools are no list': loads('.gemini/agents/inline.md'),
      'a subagent in a folder below': unmodelled(loads('.gemini/agents/team/deep.md'), 'Only skills have a depth.'),
    },
  },
  {
    name: 'servers',
    files: {
      ...settings(serving('mcp/own.cjs')),
      '.mcp.json': json(serving('mcp/shared.cjs')),
      ...Object.fromEntries(['own', 'shared'].map((name) => [`mcp/${name}.cjs`, MCP_SERVER])),
    },
    rows: { 'in the settings': loads('mcp/own.cjs'), 'in .mcp.json': loads('mcp/shared.cjs') },
  },
];
