import { CLAUDE_HOOKS, readClaudeSettings } from './claude-code/agent.js';
import { AGENTS_MD, jsonIn, readMcpServers, skillsIn } from './formats/settings.js';
import type { AgentDefinition } from './types.js';
import { loadingByTrigger } from './windsurf.js';

export const qoder: AgentDefinition = {
  id: 'qoder',
  title: 'Qoder',
  entrypoints: [AGENTS_MD],
  folders: [
    { path: '.qoder/rules', kind: 'rule', loading: loadingByTrigger },
    { path: '.qoder/commands', kind: 'command' },
    { path: '.qoder/agents', kind: 'subagent' },
    ...skillsIn('.qoder/skills'),
  ],
  settings(files, directory) {
    const settings = jsonIn(files, directory, '.qoder/settings.json');
    return {
      ...readClaudeSettings([settings], { guards: CLAUDE_HOOKS.guards }, directory),
      mcpServers: readMcpServers(settings.get('mcpServers')),
    };
  },
};
