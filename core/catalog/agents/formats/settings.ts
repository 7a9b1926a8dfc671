// Pieces of settings that several agents write alike.
import { unique } from '../../../collections.js';
import type { Location } from '../../../model/evidence.js';
import { childPath } from '../../../paths.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import type { AgentMode, EntrypointSource, FolderSource, McpServer, PermissionRule, Unowned } from '../types.js';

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
    const words = ['command', 'args', 'url', 'httpUrl', 'serverUrl'].flatMap((key) => server.get(key).strings());
    if (words.length === 0) return [];
    const listed = TOOL_LIST_KEYS.flatMap((key) => server.get(key).strings());
    const tools = listed.length === 0 || listed.includes('*') ? undefined : unique(listed);
    return [{ name, target: words.join(' '), tools, location: server.location }];
  });
}

const TOOL_KINDS: Record<Exclude<PermissionRule['tool'], 'other'>, readonly string[]> = {
  any: ['*'],
  shell: ['bash', 'shell', 'powershell', 'run_shell_command', 'shelltool', 'launch-process'],
  edit: ['edit', 'write', 'multiedit', 'notebookedit', 'write_file', 'replace', 'save-file', 'str-replace-editor'],
  read: ['read', 'read_file', 'view'],
};
const KIND_OF_TOOL = new Map(
  Object.entries(TOOL_KINDS).flatMap(([kind, names]) => names.map((name) => [name, kind as PermissionRule['tool']])),
);
const EVERYTHING = ['', '*', '**', ':*', '*:*', '.*'];

/** Reads a rule that is written `Tool` or `Tool(pattern)`. */
export function permissionRule(
  decision: PermissionRule['decision'],
  text: string,
  location: Location,
): Unowned<PermissionRule> {
  const open = text.endsWith(')') ? text.indexOf('(') : -1;
  const name = open === -1 ? text : text.slice(0, open);
  const pattern = open === -1 ? '' : text.slice(open + 1, -1).trim();
  const tool = KIND_OF_TOOL.get(name.trim().toLowerCase()) ?? 'other';
  return { decision, text, tool, pattern: EVERYTHING.includes(pattern) ? undefined : pattern, location };
}

export function readRuleList(decision: PermissionRule['decision'], list: DataNode): Unowned<PermissionRule>[] {
  return list.items().flatMap((item) => {
    const text = item.string()?.trim();
    return text ? [permissionRule(decision, text, item.location)] : [];
  });
}

export const DECISIONS = ['deny', 'ask', 'allow'] as const;

/** Reads `{ deny: [], ask: [], allow: [] }`. */
export const readPermissions = (permissions: DataNode): Unowned<PermissionRule>[] =>
  DECISIONS.flatMap((decision) => readRuleList(decision, permissions.get(decision)));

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
