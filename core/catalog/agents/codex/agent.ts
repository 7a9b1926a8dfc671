import { joinPath } from '../../../paths.js';
import { scriptsAt } from '../formats/cloud.js';
import { skillsIn } from '../formats/settings.js';
import type { AgentDefinition } from '../types.js';
import { policy } from './policy.js';
import { CONFIG, readSettings } from './settings.js';
import { transcript } from './transcript.js';
import { writer } from './writer.js';

const OVERRIDE = 'AGENTS.override.md';
const DEFAULT_BYTES = 32 * 1024;

export const codex: AgentDefinition = {
  id: 'codex',
  title: 'Codex',
  ownFolders: ['.codex'],
  sandboxedByDefault: true,
  entrypoints(files) {
    const config = files.toml(CONFIG);
    const names = [OVERRIDE, 'AGENTS.md', ...config.get('project_doc_fallback_filenames').strings()];
    const ownPrompt = config
      .get('model_instructions_file')
      .strings()
      .flatMap((path) => joinPath('.codex', path) ?? []);
    return [
      // In each folder, it takes the first name that is there.
      ...names.map((path, index) => ({ path, nested: true, overriddenBy: names.slice(0, index) })),
      ...ownPrompt.map((path) => ({ path })),
    ];
  },
  folders: skillsIn('.agents/skills', '.codex/skills').map((folder) => ({
    ...folder,
    requiredKeys: ['description'],
    fault: ({ path }, files) => (files.hasByteOrderMark(path) ? 'a byte order mark stands before it' : undefined),
  })),
  sizeLimit(files) {
    const configured = files.toml(CONFIG).get('project_doc_max_bytes').value;
    const size = typeof configured === 'number' ? configured : DEFAULT_BYTES;
    return size > 0 ? { of: 'joined', size, unit: 'bytes' } : undefined;
  },
  settings: readSettings,
  hookRuns: { needsRunBit: true, readsOnlyStdin: true, needsReason: 'standard error' },
  policy,
  writer,
  guardAdvice: 'Set `sandbox_mode = "workspace-write"` in .codex/config.toml, or forbid commands in .codex/rules.',
  cloudSetup: (files) => ({
    scripts: scriptsAt(files.toml('.codex/environments/environment.toml').get('setup', 'script')),
  }),
  commandLine: {
    commands: ['codex'],
    idleCommands: ['codex mcp', 'codex login'],
    actions: ['openai/codex-action'],
    anyTool: [/--dangerously-bypass-approvals-and-sandbox/, /--yolo/, /danger-full-access/],
  },
  marks: { commits: ['codex@openai.com', 'noreply@openai.com', 'chatgpt-codex-connector[bot]'] },
  transcript,
};
