import { childPath } from '../../paths.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import { type HookDialect, readHooks } from './formats/hooks.js';
import { isFilled, jsonIn, readMcpServers, skillsIn } from './formats/settings.js';
import type { AgentDefinition, AgentHook, Unowned } from './types.js';

const AGENT_HOOKS: HookDialect = { guards: new Map([['preToolUse', { stage: 'tool', exit: 'two', decisions: [] }]]) };

const EDITOR_HOOKS: HookDialect = {
  guards: new Map([
    ['preToolUse', { stage: 'tool', exit: 'non-zero', decisions: [] }],
    ['promptSubmit', { stage: 'prompt', exit: 'non-zero', decisions: [] }],
  ]),
};

function loading(rule: DataNode) {
  switch (rule.get('inclusion').string()) {
    case 'fileMatch':
      return isFilled(rule.get('fileMatchPattern')) ? 'by-path' : undefined;
    case 'auto':
      return 'on-request';
    case 'manual':
      return 'manual';
    default:
      return 'always';
  }
}

/** Reads `{ when: { type }, then: { command | prompt } }`. */
function readEditorHook(hook: DataNode, directory: string): Unowned<AgentHook>[] {
  const event = hook.get('when', 'type').string();
  if (event === undefined || hook.get('enabled').value === false) return [];
  const { location } = hook.get('then');
  const text = hook.get('then', 'command').string();
  if (text === undefined) return [{ event, location, prompt: hook.get('then', 'prompt').string() }];
  return [{ event, location, script: { text, location, directory }, guard: EDITOR_HOOKS.guards.get(event) }];
}

export const kiro: AgentDefinition = {
  id: 'kiro',
  title: 'Kiro',
  ownFolders: ['.kiro'],
  entrypoints: [{ path: 'AGENTS.md' }],
  folders: [{ path: '.kiro/steering', kind: 'rule', loading }, ...skillsIn('.kiro/skills')],
  settings(files, directory) {
    const read = (folder: string, suffix: string) =>
      files
        .under(childPath(directory, folder))
        .filter((path) => path.endsWith(suffix))
        .map((path) => files.json(path));
    return {
      hooks: [
        ...read('.kiro/hooks', '.kiro.hook').flatMap((hook) => readEditorHook(hook, directory)),
        ...read('.kiro/agents', '.json').flatMap((agent) => readHooks(agent.get('hooks'), AGENT_HOOKS, directory)),
      ],
      mcpServers: readMcpServers(jsonIn(files, directory, '.kiro/settings/mcp.json').get('mcpServers')),
    };
  },
  commandLine: { commands: ['kiro-cli chat', 'q chat'] },
};
