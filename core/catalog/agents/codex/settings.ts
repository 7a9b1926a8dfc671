import { childPath } from '../../../paths.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import type { Flaw } from '../flaws.js';
import { readHooks } from '../formats/hooks.js';
import { jsonIn, readMcpServers } from '../formats/settings.js';
import type { AgentSettings } from '../types.js';
import { fatalHooks, HOOKS, voidingFlaws } from './hooks.js';
import { fatalModes, readModes } from './modes.js';
import { readRules } from './rules.js';

export const CONFIG = '.codex/config.toml';

const SUBAGENT_KEYS = ['name', 'developer_instructions'];

/** A file that the settings name is only a layer over them, and needs no keys. */
function subagentFlaws(files: Files, directory: string, config: DataNode): Flaw[] {
  const roles = config.get('agents').entries();
  if (roles.some(([, role]) => role.get('config_file').exists)) return [];
  const paths = files.under(childPath(directory, '.codex/agents')).filter((path) => path.endsWith('.toml'));
  return paths.flatMap((path): Flaw[] => {
    const subagent = files.toml(path);
    const missing = SUBAGENT_KEYS.find((key) => subagent.exists && !subagent.get(key).exists);
    if (!missing) return [];
    const effect = `skips this subagent, because it has no \`${missing}\`.`;
    return [
      { subject: 'setting', kind: 'subagent', location: { path, line: 1 }, effect, repair: `Add \`${missing}\`.` },
    ];
  });
}

function misnamedServers(config: DataNode): Flaw[] {
  const servers = config.get('mcpServers');
  if (servers.keys().every((name) => config.get('mcp_servers', name).exists)) return [];
  const effect = 'does not read `mcpServers`, so these servers never start.';
  return [{ subject: 'server', kind: 'key', location: servers.location, effect, repair: 'Name it `mcp_servers`.' }];
}

export function readSettings(files: Files, directory: string): AgentSettings {
  const config = files.toml(childPath(directory, CONFIG));
  const hookFile = jsonIn(files, directory, '.codex/hooks.json');
  const voided = voidingFlaws(files, hookFile);
  const hasHooks = ['hooks', 'codex_hooks'].every((key) => config.get('features', key).value !== false);
  const hookSources = voided.length > 0 ? [config] : [hookFile, config];
  const rules = readRules(files, directory);
  const { modes, flaws: ignored = [] } = readModes(config);
  return {
    hooks: hasHooks ? hookSources.flatMap((source) => readHooks(source.get('hooks'), HOOKS, directory)) : [],
    mcpServers: readMcpServers(config.get('mcp_servers')),
    permissions: rules.flatMap(({ permissions = [] }) => permissions),
    modes,
    flaws: [
      ...voided,
      ...fatalHooks(config),
      ...fatalModes(config),
      ...ignored,
      ...misnamedServers(config),
      ...rules.flatMap(({ flaws = [] }) => flaws),
      ...subagentFlaws(files, directory, config),
    ],
  };
}
