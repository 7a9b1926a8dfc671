import { skillsIn } from '../formats/settings.js';
import type { AgentDefinition } from '../types.js';
import { policy } from './policy.js';
import { readSettings, SETTINGS } from './settings.js';
import { transcript } from './transcript.js';

export const geminiCli: AgentDefinition = {
  id: 'gemini-cli',
  title: 'Gemini CLI',
  ownFolders: ['.gemini'],
  imports: true,
  entrypoints(files) {
    const settings = files.json(SETTINGS);
    const names = [settings.get('context', 'fileName'), settings.get('contextFileName')].flatMap((at) => at.strings());
    return (names.length > 0 ? names : ['GEMINI.md']).map((path) => ({ path, nested: true }));
  },
  folders: [
    { path: '.gemini/commands', kind: 'command', suffixes: ['.toml'] },
    { path: '.gemini/agents', kind: 'subagent' },
    ...skillsIn('.gemini/skills', '.agents/skills'),
  ],
  subagents: { toolKeys: ['tools'], turnKeys: ['max_turns'] },
  settings: readSettings,
  policy,
  rootVariable: 'GEMINI_PROJECT_DIR',
  guardAdvice: 'List destructive commands under `tools.exclude` in .gemini/settings.json, or turn its sandbox on.',
  commandLine: {
    commands: ['gemini', 'gemini-cli'],
    idleCommands: ['gemini mcp', 'gemini extensions'],
    actions: [
      'google-github-actions/run-gemini-cli',
      'google-gemini/gemini-cli-action',
      'google-labs-code/jules-action',
    ],
    anyTool: [/--yolo/, /--approval-mode[= ]yolo/i],
  },
  marks: { commits: ['gemini-cli[bot]', 'google-labs-jules[bot]'], reviewers: ['gemini-code-assist[bot]'] },
  transcript,
};
