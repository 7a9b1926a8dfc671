import { unique } from '../../../collections.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import { BLOCK, HALT, type HookDialect, readHooks } from '../formats/hooks.js';
import { isFilled, isTrue, jsonIn, readMcpServers, readMode, readPermissions, skillsIn } from '../formats/settings.js';
import type { AgentDefinition, AgentSettings } from '../types.js';

const OWN_ENTRYPOINTS = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'];

const FILE_TOOLS = ['Read', 'Edit', 'MultiEdit', 'Write', 'NotebookEdit', 'Glob', 'Grep'];
const OTHER_TOOLS = ['Bash', 'PowerShell', 'WebFetch', 'WebSearch', 'Task', 'Agent', 'Skill', 'TodoWrite'];

export const PERMISSION = { key: 'permissionDecision', values: ['deny', 'ask'], within: 'hookSpecificOutput' };

export const CLAUDE_HOOKS: HookDialect = {
  guards: new Map([
    ['PreToolUse', { stage: 'tool', exit: 'two', decisions: [PERMISSION, BLOCK, HALT] }],
    ['PermissionRequest', { stage: 'tool', exit: 'two', decisions: [{ key: 'behavior', values: ['deny'] }, HALT] }],
    ['UserPromptSubmit', { stage: 'prompt', exit: 'two', decisions: [BLOCK, HALT] }],
    ['Stop', { stage: 'stop', exit: 'two', decisions: [BLOCK, HALT] }],
    ['SubagentStop', { stage: 'stop', exit: 'two', decisions: [BLOCK, HALT] }],
  ]),
  matching: {
    events: ['PreToolUse', 'PermissionRequest', 'PostToolUse', 'PostToolUseFailure'],
    tools: [...FILE_TOOLS, ...OTHER_TOOLS],
  },
};

/** Reads settings files of Claude Code's shape. */
export function readClaudeSettings(
  sources: readonly DataNode[],
  dialect: HookDialect,
  directory: string,
): AgentSettings {
  const hasHooks = !sources.some((source) => isTrue(source.get('disableAllHooks')));
  return {
    hooks: hasHooks ? sources.flatMap((source) => readHooks(source.get('hooks'), dialect, directory)) : [],
    permissions: sources.flatMap((source) => readPermissions(source.get('permissions'))),
    modes: sources.flatMap((source) => [
      ...readMode(source, ['sandbox', 'enabled'], (value) => (value === 'true' ? 'sandbox' : 'no-sandbox')),
      ...readMode(source, ['permissions', 'defaultMode'], approvalEffect),
      ...readMode(source, ['defaultMode'], approvalEffect),
    ]),
  };
}

const approvalEffect = (mode: string) => (mode === 'bypassPermissions' ? 'prompts-off' : 'prompts');

export const claudeCode: AgentDefinition = {
  id: 'claude-code',
  title: 'Claude Code',
  imports: true,
  entrypoints: [
    // The longer path comes first, so that `.claude/` is not taken for the folder that the file speaks for.
    { path: '.claude/CLAUDE.md', nested: true },
    { path: 'CLAUDE.md', nested: true },
    { path: 'CLAUDE.local.md', nested: true },
    { path: 'AGENTS.md', nested: true, fallbackFor: OWN_ENTRYPOINTS },
  ],
  folders: [
    { path: '.claude/rules', kind: 'rule', loading: (rule) => (isFilled(rule.get('paths')) ? 'by-path' : 'always') },
    { path: '.claude/commands', kind: 'command' },
    { path: '.claude/agents', kind: 'subagent' },
    ...skillsIn('.claude/skills'),
  ],
  settings(files, directory) {
    const sources = ['settings.json', 'settings.local.json'].map((name) => jsonIn(files, directory, `.claude/${name}`));
    const refused = sources.flatMap((source) => source.get('disabledMcpjsonServers').strings());
    const servers = readMcpServers(jsonIn(files, directory, '.mcp.json').get('mcpServers'));
    const allowed = unique(sources.flatMap((source) => source.get('permissions', 'allow').strings()));
    /** A server offers at least the tools that are allowed by name. */
    function withTools(server: (typeof servers)[number]) {
      const tools = allowed.filter((rule) => rule.startsWith(`mcp__${server.name}__`) && !rule.includes('*'));
      return server.tools || tools.length === 0 ? server : { ...server, tools };
    }
    return {
      ...readClaudeSettings(sources, CLAUDE_HOOKS, directory),
      mcpServers: servers.filter(({ name }) => !refused.includes(name)).map(withTools),
    };
  },
  frontMatterHooks: (frontMatter, directory) => readHooks(frontMatter.get('hooks'), CLAUDE_HOOKS, directory),
};
