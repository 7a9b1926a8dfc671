import type { DataNode } from '../../../syntax/data/data-node.js';
import { AGENTS_MD, isFilled, skillsIn } from '../formats/settings.js';
import type { AgentDefinition } from '../types.js';
import { readCloudSetup } from './cloud.js';
import { policy } from './policy.js';
import { readSettings } from './settings.js';
import { writer } from './writer.js';

function loading(rule: DataNode) {
  const applyTo = rule.get('applyTo');
  if (applyTo.strings().some((glob) => glob === '**' || glob === '**/*')) return 'always';
  if (isFilled(applyTo)) return 'by-path';
  return isFilled(rule.get('description')) ? 'on-request' : 'always';
}

export const copilot: AgentDefinition = {
  id: 'copilot',
  title: 'GitHub Copilot',
  reviewChecks: ['copilot'],
  imports: 'entrypoints',
  entrypoints: [{ path: '.github/copilot-instructions.md' }, AGENTS_MD, { path: 'CLAUDE.md' }, { path: 'GEMINI.md' }],
  folders: [
    {
      path: '.github/instructions',
      kind: 'rule',
      suffixes: ['.instructions.md'],
      mistakenSuffix: '.md',
      scopeKey: 'applyTo',
      loading,
    },
    {
      path: '.claude/rules',
      kind: 'rule',
      scopeKey: 'paths',
      loading: (rule) => (isFilled(rule.get('paths')) ? 'by-path' : 'always'),
    },
    { path: '.github/prompts', kind: 'command', suffixes: ['.prompt.md'] },
    { path: '.github/agents', kind: 'subagent' },
    { path: '.claude/agents', kind: 'subagent', requiredKeys: ['name', 'description'] },
    { path: '.github/chatmodes', kind: 'subagent', suffixes: ['.chatmode.md'] },
    ...skillsIn('.github/skills', '.claude/skills', '.agents/skills').map((folder) => ({
      ...folder,
      needsFrontMatter: true,
    })),
  ],
  settings: readSettings,
  hookRuns: { needsRunBit: false, readsOnlyStdin: true },
  policy,
  writer,
  guardAdvice: 'Add a `preToolUse` hook in .github/hooks that denies destructive commands.',
  cloudSetup: readCloudSetup,
  commandLine: {
    commands: ['copilot'],
    promptFlags: ['-p', '--prompt'],
    launchers: ['gh copilot'],
    anyTool: [/--allow-all-tools/, /--yolo/],
    toolLimit: /--deny-tool/i,
  },
  marks: {
    commits: ['198982749+copilot@', '223556219+copilot@', 'copilot-swe-agent[bot]'],
    reviewers: ['copilot-pull-request-reviewer[bot]'],
  },
};
