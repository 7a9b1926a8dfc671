import { unique } from '../../../collections.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import { readHooks } from '../formats/hooks.js';
import { isTrue, jsonIn, readMcpServers, readMode } from '../formats/settings.js';
import { looseJsonFlaws } from '../formats/strict-json.js';
import type { AgentSettings, McpServer, Unowned } from '../types.js';
import { HOOKS } from './hooks.js';
import { misplacedFiles, misplacedKeys } from './misplaced.js';
import { readRules } from './rules.js';
import { voidingFlaws } from './validity.js';

const FILES = ['.claude/settings.json', '.claude/settings.local.json'];

const approvalEffect = (mode: string) => (mode === 'bypassPermissions' ? 'prompts-off' : 'prompts');

export function readSettings(files: Files, directory: string): AgentSettings {
  const written = FILES.map((path) => jsonIn(files, directory, path));
  const voided = written.flatMap((source) => voidingFlaws(files, source));
  const sources = written.filter(({ path }) => !voided.some(({ location }) => location.path === path));
  const hasHooks = !sources.some((source) => isTrue(source.get('disableAllHooks')));
  const serverFile = jsonIn(files, directory, '.mcp.json');
  const servers = serverFile.get('mcpServers');
  const lostServers = servers.exists ? looseJsonFlaws(files, serverFile) : [];
  return {
    hooks: hasHooks ? sources.flatMap((source) => readHooks(source.get('hooks'), HOOKS, directory)) : [],
    permissions: readRules(sources),
    modes: sources.flatMap((source) => [
      ...readMode(source, ['sandbox', 'enabled'], (value) => (value === 'true' ? 'sandbox' : 'no-sandbox')),
      ...readMode(source, ['permissions', 'defaultMode'], approvalEffect),
    ]),
    mcpServers: lostServers.length > 0 ? [] : readServers(servers, sources),
    flaws: [
      ...voided,
      ...lostServers,
      ...written.flatMap((source) => misplacedKeys(source, servers)),
      ...misplacedFiles(files, directory, servers),
    ],
  };
}

function readServers(servers: DataNode, sources: readonly DataNode[]): Unowned<McpServer>[] {
  const refused = sources.flatMap((source) => source.get('disabledMcpjsonServers').strings());
  const allowed = unique(sources.flatMap((source) => source.get('permissions', 'allow').strings()));
  return readMcpServers(servers)
    .filter(({ name }) => !refused.includes(name))
    .map((server) => {
      // A server offers at least the tools that are allowed by name.
      const tools = allowed.filter((rule) => rule.startsWith(`mcp__${server.name}__`) && !rule.includes('*'));
      return server.tools || tools.length === 0 ? server : { ...server, tools };
    });
}
