import { loads, type Scene } from '../../suite/scene.js';

const described = (name) => `---\nname: ${name}\ndescription: Use for MARK\n---\nSteps.\n`;
const applying = (glob) => `---\napplyTo: "${glob}"\n---\nMARK\n`;
const RULES = '.github/instructions';

export const scenes: Scene[] = [
  {
    name: 'entrypoints and imports',
    files: {
      '.github/copilot-instructions.md': 'MARK\n\n@../docs/up.md\n\n@docs/root.md\n',
      'AGENTS.md': 'MARK\n\n@docs/style.md\n',
      'CLAUDE.md': 'MARK\n',
      '.claude/CLAUDE.md': 'MARK\n',
      'GEMINI.md': 'MARK\n',
      'CLAUDE.local.md': 'MARK\n',
      '.cursorrules': 'MARK\n',
      'docs/style.md': 'MARK\n',
      'docs/up.md': 'MARK\n',
      'docs/root.md': 'MARK\n',
      'api/AGENTS.md': 'MARK\n',
      'api/main.js': 'MARK\n',
    },
    before: [{ read: 'api/main.js' }],
    rows: {
      'copilot-instructions.md': loads('.github/copilot-instructions.md'),
      'AGENTS.md': loads('AGENTS.md'),
      'CLAUDE.md': loads('CLAUDE.md'),
      '.claude/CLAUDE.md': loads('.claude/CLAUDE.md'),
      'GEMINI.md': loads('GEMINI.md'),
      'CLAUDE.local.md': loads('CLAUDE.local.md'),
      '.cursorrules': loads('.cursorrules'),
      'an import': loads('docs/style.md'),
      'an import from the importing file': loads('docs/up.md'),
      'an import from the root, in .github': loads('docs/root.md'),
      'a nested AGENTS.md': loads('api/AGENTS.md'),
    },
  },
  {
    name: 'rules',
    files: {
      [`${RULES}/all.instructions.md`]: applying('**'),
      [`${RULES}/scoped.instructions.md`]: applying('src/**/*.js'),
      [`${RULES}/group/deep.instructions.md`]: applying('**'),
      [`${RULES}/bare.instructions.md`]: 'MARK\n',
      [`${RULES}/plain.md`]: applying('**'),
      '.claude/rules/shared.md': 'MARK\n',
      'src/main.js': 'MARK\n',
    },
    before: [{ read: 'src/main.js' }],
    findings: [`unloaded-agent-file ${RULES}/plain.md`],
    rows: {
      'for every file': loads(`${RULES}/all.instructions.md`),
      'for some files, by its name': loads(`${RULES}/scoped.instructions.md`, 'scoped.instructions.md'),
      'in a folder': loads(`${RULES}/group/deep.instructions.md`),
      'with no front matter': loads(`${RULES}/bare.instructions.md`),
      'without .instructions in its name': loads(`${RULES}/plain.md`),
      "Claude Code's rule": loads('.claude/rules/shared.md'),
    },
  },
  {
    name: 'skills and subagents',
    files: {
      '.github/skills/own/SKILL.md': described('own'),
      '.claude/skills/claude/SKILL.md': described('claude'),
      '.agents/skills/shared/SKILL.md': described('shared'),
      '.github/skills/db/deep/SKILL.md': described('deep'),
      '.github/skills/bare/SKILL.md': 'Use for MARK\n',
      '.github/skills/nameless/SKILL.md': '---\ndescription: Use for MARK\n---\nSteps.\n',
      '.github/skills/mute/SKILL.md': '---\nname: MARK\n---\nSteps.\n',
      '.github/agents/reviewer.agent.md': described('reviewer'),
      '.claude/agents/tester.md': described('tester'),
    },
    findings: ['unloaded-agent-file .github/skills/bare/SKILL.md'],
    rows: {
      'a skill in .github': loads('.github/skills/own/SKILL.md'),
      'a skill in .claude': loads('.claude/skills/claude/SKILL.md'),
      'a skill in .agents': loads('.agents/skills/shared/SKILL.md'),
      'a skill in a group': loads('.github/skills/db/deep/SKILL.md'),
      'a skill with no front matter': loads('.github/skills/bare/SKILL.md'),
      'a skill with no name': loads('.github/skills/nameless/SKILL.md'),
      'a skill with no description': loads('.github/skills/mute/SKILL.md'),
      'a subagent': loads('.github/agents/reviewer.agent.md'),
      "Claude Code's subagent": loads('.claude/agents/tester.md'),
    },
  },
];
