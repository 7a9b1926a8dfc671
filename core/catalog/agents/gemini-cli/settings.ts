import type { Files } from '../../../syntax/files.js';
import { readHooks } from '../formats/hooks.js';
import { readRuleList, type ToolNames } from '../formats/permissions.js';
import { jsonIn, readMcpServers, readMode } from '../formats/settings.js';
import type { AgentSettings } from '../types.js';
import { HOOKS } from './hooks.js';

export const SETTINGS = '.gemini/settings.json';

const TOOLS: ToolNames = {
  shell: ['run_shell_command', 'shelltool', 'shell'],
  edit: ['write_file', 'replace', 'edit'],
  read: ['read_file'],
};

const sandboxEffect = (value: string) => (value === 'false' ? 'no-sandbox' : 'sandbox');

export function readSettings(files: Files, directory: string): AgentSettings {
  const settings = jsonIn(files, directory, SETTINGS);
  const hasHooks = settings.get('hooksConfig', 'enabled').value !== false;
  return {
    hooks: hasHooks ? readHooks(settings.get('hooks'), HOOKS, directory) : [],
    mcpServers: readMcpServers(settings.get('mcpServers')),
    permissions: [
      ...readRuleList(TOOLS, 'deny', settings.get('tools', 'exclude')),
      ...readRuleList(TOOLS, 'deny', settings.get('excludeTools')),
      ...readRuleList(TOOLS, 'ask', settings.get('tools', 'confirmationRequired')),
      ...readRuleList(TOOLS, 'allow', settings.get('tools', 'allowed')),
    ],
    modes: [
      ...readMode(settings, ['tools', 'sandbox'], sandboxEffect),
      ...readMode(settings, ['tools', 'sandbox', 'enabled'], sandboxEffect),
      ...readMode(settings, ['sandbox'], sandboxEffect),
      ...readMode(settings, ['general', 'defaultApprovalMode'], (mode) =>
        mode === 'yolo' ? 'prompts-off' : 'prompts',
      ),
    ],
  };
}
