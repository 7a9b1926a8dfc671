// Pieces of settings that several agents write alike.
import { unique } from '../../../collections.js';
import { childPath } from '../../../paths.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import type { AgentMode, EntrypointSource, FolderSource, McpServer, Unowned } from '../types.js';
import { secretsOf, wordsOfServer } from './servers.js';

export const AGENTS_MD: EntrypointSource = { path: 'AGENTS.md', nested: true };

export const skillsIn = (...paths: string[]): FolderSource[] => paths.map((path) => ({ path, kind: 'skill' }));

export const jsonIn = (files: Files, directory: string, path: string): DataNode =>
  files.json(childPath(directory, path));

/** Whether a key holds some text, alone or in a list. */
export const isFilled = (node: DataNode): boolean => node.strings().some((text) => text.trim() !== '');

export const isTrue = (node: DataNode): boolean => node.string() === 'true';

const TOOL_LIST_KEYS = ['tools', 'enabled_tools', 'includeTools'];

/** Reads a map from names to servers, leaving out those that are switched off. */
export function readMcpServers(servers: DataNode): Unowned<McpServer>[] {
  return servers.entries().flatMap(([name, server]) => {
    if (isTrue(server.get('disabled')) || server.get('enabled').value === false) return [];
    const words = wordsOfServer(server);
    if (words.length === 0) return [];
    const listed = TOOL_LIST_KEYS.flatMap((key) => server.get(key).strings());
    const tools = listed.length === 0 || listed.includes('*') ? undefined : unique(listed);
    const settings = [server, server.get('env'), server.get('headers')].flatMap((map) =>
      map.entries().map(([key]) => key),
    );
    const found = { name, target: words.join(' '), words, settings, tools, location: server.location };
    return [{ ...found, hasOwnFolder: server.get('cwd').exists, secrets: secretsOf(server) }];
  });
}

/** Reads the setting at `keys`, if it is there. */
export function readMode(
  settings: DataNode,
  keys: readonly string[],
  effectOf: (value: string) => AgentMode['effect'] | undefined,
): Unowned<AgentMode>[] {
  const node = settings.get(...keys);
  const value = node.string();
  const effect = value === undefined ? undefined : effectOf(value);
  return effect ? [{ effect, text: `${keys.join('.')}: ${value}`, location: node.location }] : [];
}

/** The names in a list of tools, which may be a list, a map of switches, or one line with commas. */
export function toolsOf(list: DataNode): string[] {
  const switchedOn = list.entries().flatMap(([name, on]) => (isTrue(on) ? [name] : []));
  const written = list.strings().flatMap((line) => line.replace(/\([^()]*\)/g, '').split(','));
  return unique([...switchedOn, ...written].map((name) => name.trim()).filter(Boolean));
}

/** Reads a rule's `trigger`. */
export function loadingByTrigger(rule: DataNode) {
  switch (rule.get('trigger').string()) {
    case 'glob':
      return isFilled(rule.get('globs')) || isFilled(rule.get('glob')) ? 'by-path' : undefined;
    case 'model_decision':
      return 'on-request';
    case 'manual':
      return 'manual';
    default:
      return 'always';
  }
}

export const isEditingTool = (name: string): boolean => /edit|write|replace|\*/i.test(name.replaceAll('TodoWrite', ''));

export const isRunningTool = (name: string): boolean => /bash|shell|execute|run|terminal|\*/i.test(name);
