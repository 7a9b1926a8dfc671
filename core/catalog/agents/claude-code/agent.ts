import { readHooks } from '../formats/hooks.js';
import { isFilled } from '../formats/settings.js';
import type { AgentDefinition } from '../types.js';
import { commandLine } from './command-line.js';
import { HOOKS } from './hooks.js';
import { ruleFlaws, subagentFlaws } from './misplaced.js';
import { policy } from './policy.js';
import { readSettings } from './settings.js';
import { transcript } from './transcript.js';
import { writer } from './writer.js';

const ROOT_ENTRYPOINTS = ['CLAUDE.md', '.claude/CLAUDE.md'];
const OWN_NAMES = [...ROOT_ENTRYPOINTS, 'CLAUDE.local.md'];
/** How strictly it reads the shape of these hooks has not been seen. */
const IN_FRONT_MATTER = { ...HOOKS, needsList: false, needsType: false };

export const claudeCode: AgentDefinition = {
  id: 'claude-code',
  title: 'Claude Code',
  reviewChecks: ['claude'],
  ownFolders: ['.claude'],
  imports: true,
  entrypoints: [
    // The longer path comes first, so that `.claude/` is not taken for the folder that the file speaks for.
    { path: '.claude/CLAUDE.md', nested: true },
    { path: 'CLAUDE.md', nested: true },
    { path: 'CLAUDE.local.md', nested: true },
    { path: '.claude/AGENTS.md', fallbackFor: OWN_NAMES },
    { path: 'AGENTS.md', nested: true, fallbackFor: OWN_NAMES },
  ],
  folders: [
    {
      path: '.claude/rules',
      kind: 'rule',
      mistakenSuffix: '.mdc',
      scopeKey: 'paths',
      loading: (rule) => (isFilled(rule.get('paths')) ? 'by-path' : 'always'),
      flaws: ruleFlaws,
    },
    { path: '.claude/commands', kind: 'command' },
    { path: '.claude/agents', kind: 'subagent', requiredKeys: ['name', 'description'], flaws: subagentFlaws },
    { path: '.claude/skills', kind: 'skill', isFlat: true },
  ],
  sizeLimit: () => ({ of: 'whole-file', paths: ROOT_ENTRYPOINTS, size: 4 * 1024 * 1024, unit: 'bytes' }),
  subagents: { toolKeys: ['tools', 'disallowedTools'], turnKeys: ['maxTurns'] },
  settings: readSettings,
  policy,
  writer,
  frontMatterHooks: (frontMatter, directory) => readHooks(frontMatter.get('hooks'), IN_FRONT_MATTER, directory),
  hookRuns: { needsRunBit: true, readsOnlyStdin: true, givesAbsolutePaths: true },
  rootVariable: 'CLAUDE_PROJECT_DIR',
  guardAdvice: 'List secret files and destructive commands under `permissions.deny` in .claude/settings.json.',
  commandLine,
  marks: { commits: ['noreply@anthropic.com', 'claude[bot]', 'generated with [claude code]'] },
  transcript,
};
