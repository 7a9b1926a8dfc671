import { COMMON_HOOKS, readHooks } from './formats/hooks.js';
import { PLAIN_TOOLS, readPermissions } from './formats/permissions.js';
import { AGENTS_MD, isTrue, jsonIn, loadingByTrigger, readMcpServers, readMode, skillsIn } from './formats/settings.js';
import type { AgentDefinition } from './types.js';

const approvalEffect = (mode: string) => (mode === 'bypassPermissions' ? 'prompts-off' : 'prompts');

export const qoder: AgentDefinition = {
  id: 'qoder',
  title: 'Qoder',
  ownFolders: ['.qoder'],
  entrypoints: [AGENTS_MD],
  folders: [
    { path: '.qoder/rules', kind: 'rule', loading: loadingByTrigger },
    { path: '.qoder/commands', kind: 'command' },
    { path: '.qoder/agents', kind: 'subagent' },
    ...skillsIn('.qoder/skills'),
  ],
  subagents: { toolKeys: ['tools', 'disallowedTools'], turnKeys: ['maxTurns'] },
  settings(files, directory) {
    const settings = jsonIn(files, directory, '.qoder/settings.json');
    return {
      hooks: isTrue(settings.get('disableAllHooks')) ? [] : readHooks(settings.get('hooks'), COMMON_HOOKS, directory),
      permissions: readPermissions(PLAIN_TOOLS, settings.get('permissions')),
      modes: [
        ...readMode(settings, ['sandbox', 'enabled'], (value) => (value === 'true' ? 'sandbox' : 'no-sandbox')),
        ...readMode(settings, ['permissions', 'defaultMode'], approvalEffect),
        ...readMode(settings, ['defaultMode'], approvalEffect),
      ],
      mcpServers: readMcpServers(settings.get('mcpServers')),
    };
  },
};
