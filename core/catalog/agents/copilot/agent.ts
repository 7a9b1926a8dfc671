import { childPath } from '../../../paths.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import { BLOCK, type HookDialect, readHooks } from '../formats/hooks.js';
import {
  AGENTS_MD,
  isFilled,
  isTrue,
  jsonIn,
  permissionRule,
  readMcpServers,
  readMode,
  skillsIn,
} from '../formats/settings.js';
import type { AgentDefinition, GuardEvent } from '../types.js';

const BEFORE_TOOL: GuardEvent = {
  stage: 'tool',
  exit: 'non-zero',
  decisions: [{ key: 'permissionDecision', values: ['deny', 'ask'] }],
};
const STOP: GuardEvent = { stage: 'stop', exit: 'none', decisions: [BLOCK] };

const HOOKS: HookDialect = {
  guards: new Map([
    ['preToolUse', BEFORE_TOOL],
    ['PreToolUse', BEFORE_TOOL],
    ...['agentStop', 'AgentStop', 'Stop', 'subagentStop', 'SubagentStop'].map((event) => [event, STOP] as const),
  ]),
};

const APPROVE_ALL = ['chat.tools.global.autoApprove', 'chat.tools.autoApprove'];
const APPROVAL_MAPS = [
  ['chat.tools.terminal.autoApprove', 'Shell'],
  ['chat.tools.edits.autoApprove', 'Edit'],
] as const;

function loading(rule: DataNode) {
  const applyTo = rule.get('applyTo');
  if (applyTo.strings().some((glob) => glob === '**' || glob === '**/*')) return 'always';
  if (isFilled(applyTo)) return 'by-path';
  return isFilled(rule.get('description')) ? 'on-request' : undefined;
}

/** The editor's maps from a pattern to whether it is approved without asking. */
function readApprovals(editor: DataNode) {
  return APPROVAL_MAPS.flatMap(([key, tool]) =>
    editor
      .get(key)
      .entries()
      .filter(([, verdict]) => verdict.value !== null)
      .map(([pattern, verdict]) => {
        const decision = isTrue(verdict) || isTrue(verdict.get('approve')) ? 'allow' : 'ask';
        return permissionRule(decision, `${tool}(${pattern === '/.*/' ? '*' : pattern})`, verdict.location);
      }),
  );
}

export const copilot: AgentDefinition = {
  id: 'copilot',
  title: 'GitHub Copilot',
  entrypoints: [{ path: '.github/copilot-instructions.md' }, AGENTS_MD, { path: 'CLAUDE.md' }, { path: 'GEMINI.md' }],
  folders: [
    { path: '.github/instructions', kind: 'rule', suffixes: ['.instructions.md'], mistakenSuffix: '.md', loading },
    { path: '.github/prompts', kind: 'command', suffixes: ['.prompt.md'] },
    { path: '.github/agents', kind: 'subagent' },
    { path: '.github/chatmodes', kind: 'subagent', suffixes: ['.chatmode.md'] },
    ...skillsIn('.github/skills', '.claude/skills', '.agents/skills'),
  ],
  settings(files, directory) {
    const hookFolder = childPath(directory, '.github/hooks');
    const hookFiles = files.children(hookFolder).filter((name) => name.endsWith('.json'));
    const editor = jsonIn(files, directory, '.vscode/settings.json');
    return {
      hooks: hookFiles
        .map((name) => jsonIn(files, hookFolder, name))
        .filter((source) => !isTrue(source.get('disableAllHooks')))
        .flatMap((source) => readHooks(source.get('hooks'), HOOKS, directory)),
      mcpServers: readMcpServers(jsonIn(files, directory, '.vscode/mcp.json').get('servers')),
      permissions: readApprovals(editor),
      modes: APPROVE_ALL.flatMap((key) => readMode(editor, [key], (on) => (on === 'true' ? 'prompts-off' : undefined))),
    };
  },
};
