import { type HookDialect, readHooks } from './formats/hooks.js';
import { AGENTS_MD, jsonIn, loadingByTrigger, skillsIn } from './formats/settings.js';
import type { AgentDefinition, GuardEvent } from './types.js';

const BEFORE_TOOL: GuardEvent = { stage: 'tool', exit: 'two', decisions: [] };

const HOOKS: HookDialect = {
  guards: new Map([
    ['pre_read_code', BEFORE_TOOL],
    ['pre_write_code', BEFORE_TOOL],
    ['pre_run_command', BEFORE_TOOL],
    ['pre_mcp_tool_use', BEFORE_TOOL],
    ['pre_user_prompt', { ...BEFORE_TOOL, stage: 'prompt' }],
  ]),
};

export const windsurf: AgentDefinition = {
  id: 'windsurf',
  title: 'Windsurf',
  ownFolders: ['.windsurf'],
  entrypoints: [AGENTS_MD, { path: '.windsurfrules' }],
  folders: [
    { path: '.windsurf/rules', kind: 'rule', loading: loadingByTrigger },
    { path: '.devin/rules', kind: 'rule', loading: loadingByTrigger },
    { path: '.windsurf/workflows', kind: 'command' },
    ...skillsIn('.windsurf/skills'),
  ],
  sizeLimit: () => ({ of: 'each-rule', size: 12_000, unit: 'characters' }),
  settings: (files, directory) => ({
    hooks: readHooks(jsonIn(files, directory, '.windsurf/hooks.json').get('hooks'), HOOKS, directory),
  }),
};
