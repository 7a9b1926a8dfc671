import { unique } from '../../../collections.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import { readHooks } from '../formats/hooks.js';
import { readPermissions, type ToolNames } from '../formats/permissions.js';
import { isTrue, jsonIn, readMcpServers, readMode } from '../formats/settings.js';
import type { AgentSettings, McpServer, Unowned } from '../types.js';
import { HOOKS } from './hooks.js';

const TOOLS: ToolNames = {
  shell: ['bash', 'shell', 'powershell'],
  edit: ['edit', 'write', 'multiedit', 'notebookedit'],
  read: ['read'],
};

const approvalEffect = (mode: string) => (mode === 'bypassPermissions' ? 'prompts-off' : 'prompts');

export function readSettings(files: Files, directory: string): AgentSettings {
  const sources = ['settings.json', 'settings.local.json'].map((name) => jsonIn(files, directory, `.claude/${name}`));
  const hasHooks = !sources.some((source) => isTrue(source.get('disableAllHooks')));
  return {
    hooks: hasHooks ? sources.flatMap((source) => readHooks(source.get('hooks'), HOOKS, directory)) : [],
    permissions: sources.flatMap((source) => readPermissions(TOOLS, source.get('permissions'))),
    modes: sources.flatMap((source) => [
      ...readMode(source, ['sandbox', 'enabled'], (value) => (value === 'true' ? 'sandbox' : 'no-sandbox')),
      ...readMode(source, ['permissions', 'defaultMode'], approvalEffect),
      ...readMode(source, ['defaultMode'], approvalEffect),
    ]),
    mcpServers: readServers(jsonIn(files, directory, '.mcp.json'), sources),
  };
}

function readServers(list: DataNode, sources: readonly DataNode[]): Unowned<McpServer>[] {
  const refused = sources.flatMap((source) => source.get('disabledMcpjsonServers').strings());
  const allowed = unique(sources.flatMap((source) => source.get('permissions', 'allow').strings()));
  return readMcpServers(list.get('mcpServers'))
    .filter(({ name }) => !refused.includes(name))
    .map((server) => {
      // A server offers at least the tools that are allowed by name.
      const tools = allowed.filter((rule) => rule.startsWith(`mcp__${server.name}__`) && !rule.includes('*'));
      return server.tools || tools.length === 0 ? server : { ...server, tools };
    });
}
