import picomatch from 'picomatch';
import { childPath, directoryOf, joinPath } from '../../paths.js';
import type { DataNode } from '../../syntax/data/data-node.js';
import type { Files } from '../../syntax/files.js';
import { missingFileFlaws } from './formats/named-files.js';
import { DECISIONS, PLAIN_TOOLS, permissionRule } from './formats/permissions.js';
import { AGENTS_MD, readMcpServers, readMode, skillsIn } from './formats/settings.js';
import type { AgentDefinition, PermissionRule, Unowned } from './types.js';

const CONFIGS = ['opencode.json', 'opencode.jsonc', '.opencode/opencode.json', '.opencode/opencode.jsonc'];

const configsIn = (files: Files, directory: string) => CONFIGS.map((name) => files.json(childPath(directory, name)));

function readRule(text: string, verdict: DataNode): Unowned<PermissionRule>[] {
  const decision = DECISIONS.find((known) => known === verdict.value);
  return decision ? [permissionRule(PLAIN_TOOLS, decision, text, verdict.location)] : [];
}

function readPermission(permission: DataNode): Unowned<PermissionRule>[] {
  const rules = permission.entries().flatMap(([tool, setting]) => {
    const byPattern = setting.entries().flatMap(([pattern, verdict]) => readRule(`${tool}(${pattern})`, verdict));
    // The last match wins, so a catch-all undoes every rule before it.
    const catchAll = byPattern.findLastIndex(({ pattern }) => pattern === undefined);
    return [...readRule(tool, setting), ...byPattern.slice(Math.max(0, catchAll))];
  });
  return permission.value === 'allow' ? [] : [...readRule('*', permission), ...rules];
}

export const opencode: AgentDefinition = {
  id: 'opencode',
  title: 'OpenCode',
  ownFolders: ['.opencode'],
  entrypoints(files) {
    const named = configsIn(files, '')
      .flatMap((config) => config.get('instructions').strings())
      .filter((path) => !picomatch.scan(path).isGlob)
      .flatMap((path) => joinPath('', path) ?? []);
    return [
      AGENTS_MD,
      { path: 'CLAUDE.md', nested: true, fallbackFor: ['AGENTS.md'] },
      ...named.map((path) => ({ path })),
    ];
  },
  folders: [
    { path: '.opencode/agents', kind: 'subagent' },
    { path: '.opencode/agent', kind: 'subagent' },
    { path: '.opencode/commands', kind: 'command' },
    { path: '.opencode/command', kind: 'command' },
    ...skillsIn('.opencode/skills', '.opencode/skill', '.claude/skills', '.agents/skills'),
  ],
  settings(files, directory) {
    const configs = configsIn(files, directory);
    const beside = configs.filter(({ path }) => directoryOf(path) === directory);
    const effectOf = (verdict: string) => (verdict === 'allow' ? 'prompts-off' : undefined);
    return {
      flaws: missingFileFlaws(
        files,
        directory,
        beside.flatMap((config) => config.get('instructions').items()),
      ),
      mcpServers: configs.flatMap((config) => readMcpServers(config.get('mcp'))),
      permissions: configs.flatMap((config) => readPermission(config.get('permission'))),
      modes: configs.flatMap((config) => readMode(config, ['permission'], effectOf)),
    };
  },
  subagents: {
    toolKeys: ['tools', 'permission'],
    turnKeys: ['maxSteps', 'steps'],
    isAttended: (frontMatter) => frontMatter.get('mode').string() === 'primary',
  },
  guardAdvice: 'Set destructive commands to `deny` or `ask` under `permission` in opencode.json.',
  commandLine: { commands: ['opencode'], actions: ['sst/opencode/github', 'anomalyco/opencode/github'] },
};
