import { childPath } from '../../../paths.js';
import type { DataNode } from '../../../syntax/data/data-node.js';
import type { Files } from '../../../syntax/files.js';
import { lineFinder } from '../../../text.js';
import { readHooks } from '../formats/hooks.js';
import { jsonIn, readMcpServers, readMode } from '../formats/settings.js';
import type { AgentMode, AgentSettings, PermissionRule, Unowned } from '../types.js';
import { HOOKS } from './hooks.js';

export const CONFIG = '.codex/config.toml';

const RULE_START = /^[ \t]*prefix_rule\(/gm;
const RULE_DECISION = /\bdecision ?= ?["'](\w+)["']/;
const RULE_PATTERN = /\bpattern ?= ?\[([^=]{0,400})\]/;
const DECISIONS = new Map<string | undefined, PermissionRule['decision']>([
  ['forbidden', 'deny'],
  ['prompt', 'ask'],
]);

function readPrefixRules(files: Files, path: string): Unowned<PermissionRule>[] {
  const text = (files.text(path) ?? '').replace(/^[ \t]*#.*/gm, '');
  const lineAt = lineFinder(text);
  const starts = [...text.matchAll(RULE_START)].map(({ index }) => index);
  return starts.flatMap((start, index) => {
    const call = text.slice(start, starts[index + 1]);
    const pattern = RULE_PATTERN.exec(call)?.[1]
      ?.match(/[^\s"',[\]]+/g)
      ?.join(' ');
    if (!pattern) return [];
    const decision = DECISIONS.get(RULE_DECISION.exec(call)?.[1]) ?? 'allow';
    return [{ decision, text: pattern, tool: 'shell', pattern, location: { path, line: lineAt(start) } }];
  });
}

function readModes(config: DataNode): Unowned<AgentMode>[] {
  // Only the profile that the file itself selects applies without a flag.
  const profile = config.get('profiles', config.get('profile').string() ?? '');
  const read = (key: string, effectOf: (value: string) => AgentMode['effect']) =>
    readMode(profile.get(key).exists ? profile : config, [key], effectOf);
  return [
    ...read('sandbox_mode', (mode) => (mode === 'danger-full-access' ? 'no-sandbox' : 'sandbox')),
    ...read('approval_policy', (policy) => (policy === 'never' ? 'prompts-off' : 'prompts')),
  ];
}

export function readSettings(files: Files, directory: string): AgentSettings {
  const config = files.toml(childPath(directory, CONFIG));
  const ruleFiles = files.under(childPath(directory, '.codex/rules')).filter((path) => path.endsWith('.rules'));
  const hookSources = [jsonIn(files, directory, '.codex/hooks.json'), config];
  return {
    hooks: hookSources.flatMap((source) => readHooks(source.get('hooks'), HOOKS, directory)),
    mcpServers: readMcpServers(config.get('mcp_servers')),
    permissions: ruleFiles.flatMap((path) => readPrefixRules(files, path)),
    modes: readModes(config),
  };
}
