import type { DataNode } from '../../syntax/data/data-node.js';
import { COMMON_HOOKS, readHooks } from './formats/hooks.js';
import { permissionRule, type ToolNames } from './formats/permissions.js';
import { AGENTS_MD, jsonIn, readMcpServers, skillsIn } from './formats/settings.js';
import type { AgentDefinition, PermissionRule } from './types.js';

const TOOLS: ToolNames = { shell: ['launch-process'], edit: ['save-file', 'str-replace-editor'], read: ['view'] };

const DECISIONS = new Map<unknown, PermissionRule['decision']>([
  ['allow', 'allow'],
  ['ask-user', 'ask'],
  ['deny', 'deny'],
]);

function loading(rule: DataNode) {
  const type = rule.get('type').string();
  if (type === 'manual') return 'manual';
  return type === 'agent_requested' || type === 'auto' ? 'on-request' : 'always';
}

function readToolPermission(entry: DataNode) {
  const decision = DECISIONS.get(entry.get('permission', 'type').value);
  const tool = entry.get('toolName').string();
  const pattern = entry.get('shellInputRegex').string();
  if (!decision || !tool) return [];
  return [permissionRule(TOOLS, decision, pattern ? `${tool}(${pattern})` : tool, entry.location)];
}

export const augment: AgentDefinition = {
  id: 'augment',
  title: 'Augment',
  ownFolders: ['.augment'],
  entrypoints: [AGENTS_MD, { path: 'CLAUDE.md', nested: true }, { path: '.augment-guidelines' }],
  folders: [
    { path: '.augment/rules', kind: 'rule', suffixes: ['.md', '.mdx'], loading },
    { path: '.augment/commands', kind: 'command' },
    { path: '.augment/agents', kind: 'subagent' },
    ...skillsIn('.augment/skills'),
  ],
  settings(files, directory) {
    const settings = jsonIn(files, directory, '.augment/settings.json');
    return {
      hooks: readHooks(settings.get('hooks'), COMMON_HOOKS, directory),
      mcpServers: readMcpServers(settings.get('mcpServers')),
      permissions: settings.get('toolPermissions').items().flatMap(readToolPermission),
    };
  },
  subagents: { toolKeys: ['tools', 'disabled_tools'] },
  commandLine: { commands: ['auggie'], actions: ['augmentcode/augment-agent', 'augmentcode/review-pr'] },
};
