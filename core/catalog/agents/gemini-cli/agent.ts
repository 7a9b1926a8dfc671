import { unique } from '../../../collections.js';
import type { AgentDefinition } from '../types.js';
import { policy } from './policy.js';
import { readSettings, SETTINGS } from './settings.js';
import { subagentFault } from './subagents.js';
import { POLICY_ADVICE } from './tool-lists.js';
import { transcript } from './transcript.js';
import { writer } from './writer.js';

const SKILLS = { kind: 'skill', requiredKeys: ['name', 'description'], isFlat: true } as const;

export const geminiCli: AgentDefinition = {
  id: 'gemini-cli',
  title: 'Gemini CLI',
  ownFolders: ['.gemini'],
  imports: true,
  entrypoints(files) {
    const added = files.json(SETTINGS).get('context', 'fileName').strings();
    return unique([...added, 'GEMINI.md']).map((path) => ({ path, nested: true }));
  },
  folders: [
    { path: '.gemini/commands', kind: 'command', suffixes: ['.toml'] },
    { path: '.gemini/agents', kind: 'subagent', fault: subagentFault },
    { ...SKILLS, path: '.gemini/skills' },
    { ...SKILLS, path: '.agents/skills', isMeant: (files) => [SETTINGS, 'GEMINI.md'].some(files.isFile) },
  ],
  subagents: { toolKeys: ['tools'], turnKeys: ['max_turns'] },
  settings: readSettings,
  hookRuns: { readsOnlyStdin: true, needsReason: 'any output' },
  policy,
  writer,
  rootVariable: 'GEMINI_PROJECT_DIR',
  guardAdvice: POLICY_ADVICE,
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
