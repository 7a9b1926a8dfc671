import type { DataNode } from '../../syntax/data/data-node.js';
import { scriptsAt } from './formats/cloud.js';
import { HALT, type HookDialect, readHooks } from './formats/hooks.js';
import { PLAIN_TOOLS, readPermissions } from './formats/permissions.js';
import { AGENTS_MD, isFilled, isTrue, jsonIn, readMcpServers, readMode, skillsIn } from './formats/settings.js';
import type { AgentDefinition, GuardEvent } from './types.js';

const BEFORE_TOOL: GuardEvent = {
  stage: 'tool',
  exit: 'two',
  decisions: [{ key: 'permission', values: ['deny', 'ask'] }],
};

const HOOKS: HookDialect = {
  guards: new Map([
    ['preToolUse', BEFORE_TOOL],
    ['beforeShellExecution', BEFORE_TOOL],
    ['beforeMCPExecution', BEFORE_TOOL],
    ['beforeReadFile', BEFORE_TOOL],
    ['beforeSubmitPrompt', { stage: 'prompt', exit: 'two', decisions: [HALT] }],
    ['stop', { stage: 'stop', exit: 'none', decisions: [{ key: 'followup_message', values: [] }] }],
  ]),
};

function loading(rule: DataNode) {
  if (isTrue(rule.get('alwaysApply'))) return 'always';
  if (isFilled(rule.get('globs'))) return 'by-path';
  return isFilled(rule.get('description')) ? 'on-request' : undefined;
}

export const cursor: AgentDefinition = {
  id: 'cursor',
  title: 'Cursor',
  reviewChecks: ['bugbot'],
  ownFolders: ['.cursor'],
  linkPrefix: 'mdc:',
  entrypoints: [AGENTS_MD, { path: '.cursorrules' }, { path: 'CLAUDE.md' }],
  folders: [
    { path: '.cursor/rules', kind: 'rule', suffixes: ['.mdc'], mistakenSuffix: '.md', scopeKey: 'globs', loading },
    { path: '.cursor/commands', kind: 'command' },
    { path: '.cursor/agents', kind: 'subagent' },
    ...skillsIn('.cursor/skills', '.agents/skills'),
  ],
  settings(files, directory) {
    const read = (name: string) => jsonIn(files, directory, `.cursor/${name}`);
    return {
      hooks: readHooks(read('hooks.json').get('hooks'), HOOKS, directory),
      mcpServers: readMcpServers(read('mcp.json').get('mcpServers')),
      permissions: readPermissions(PLAIN_TOOLS, read('cli.json').get('permissions')),
      modes: readMode(read('sandbox.json'), ['type'], (type) => (type === 'insecure_none' ? 'no-sandbox' : 'sandbox')),
    };
  },
  subagents: { toolKeys: [] },
  rootVariable: 'CURSOR_PROJECT_DIR',
  guardAdvice: 'Add a `beforeShellExecution` hook to .cursor/hooks.json that denies destructive commands.',
  cloudSetup(files) {
    const environment = files.json('.cursor/environment.json');
    const dockerfile = environment.get('build', 'dockerfile');
    const images = [dockerfile, environment.get('snapshot')].filter((node) => node.exists);
    return {
      scripts: ['install', 'start'].flatMap((key) => scriptsAt(environment.get(key))),
      suppliers: images.map(({ location }) => location),
      namedFiles: [{ folder: '.cursor', name: dockerfile }],
    };
  },
  commandLine: { commands: ['cursor-agent'] },
  marks: { commits: ['cursoragent@cursor.com', 'made-with: cursor', 'cursor[bot]'] },
};
