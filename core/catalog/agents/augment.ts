import type { DataNode } from '../../syntax/data/data-node.js';
import { CLAUDE_HOOKS } from './claude-code/agent.js';
import { readHooks } from './formats/hooks.js';
import { AGENTS_MD, jsonIn, permissionRule, readMcpServers, skillsIn } from './formats/settings.js';
import type { AgentDefinition, PermissionRule } from './types.js';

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
  return decision && tool ? [permissionRule(decision, pattern ? `${tool}(${pattern})` : tool, entry.location)] : [];
}

export const augment: AgentDefinition = {
  id: 'augment',
  title: 'Augment',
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
      hooks: readHooks(settings.get('hooks'), { guards: CLAUDE_HOOKS.guards }, directory),
      mcpServers: readMcpServers(settings.get('mcpServers')),
      permissions: settings.get('toolPermissions').items().flatMap(readToolPermission),
    };
  },
};
