import { HALT, type HookDialect, readHooks } from '../formats/hooks.js';
import { jsonIn, readMcpServers, readMode, readRuleList, skillsIn } from '../formats/settings.js';
import type { AgentDefinition } from '../types.js';

const SETTINGS = '.gemini/settings.json';
const REFUSAL = { exit: 'two', decisions: [{ key: 'decision', values: ['deny', 'block'] }, HALT] } as const;

const HOOKS: HookDialect = {
  guards: new Map([
    ['BeforeTool', { stage: 'tool', ...REFUSAL }],
    ['BeforeAgent', { stage: 'prompt', ...REFUSAL }],
    ['BeforeModel', { stage: 'prompt', ...REFUSAL }],
    ['AfterAgent', { stage: 'stop', ...REFUSAL }],
  ]),
  matching: { events: ['BeforeTool', 'AfterTool'], tools: ['run_shell_command', 'read_file', 'write_file', 'replace'] },
};

const sandboxEffect = (value: string) => (value === 'false' ? 'no-sandbox' : 'sandbox');

export const geminiCli: AgentDefinition = {
  id: 'gemini-cli',
  title: 'Gemini CLI',
  imports: true,
  entrypoints(files) {
    const settings = files.json(SETTINGS);
    const names = [settings.get('context', 'fileName'), settings.get('contextFileName')].flatMap((at) => at.strings());
    return (names.length > 0 ? names : ['GEMINI.md']).map((path) => ({ path, nested: true }));
  },
  folders: [
    { path: '.gemini/commands', kind: 'command', suffixes: ['.toml'] },
    { path: '.gemini/agents', kind: 'subagent' },
    ...skillsIn('.gemini/skills', '.agents/skills'),
  ],
  settings(files, directory) {
    const settings = jsonIn(files, directory, SETTINGS);
    const hasHooks = settings.get('hooksConfig', 'enabled').value !== false;
    return {
      hooks: hasHooks ? readHooks(settings.get('hooks'), HOOKS, directory) : [],
      mcpServers: readMcpServers(settings.get('mcpServers')),
      permissions: [
        ...readRuleList('deny', settings.get('tools', 'exclude')),
        ...readRuleList('deny', settings.get('excludeTools')),
        ...readRuleList('ask', settings.get('tools', 'confirmationRequired')),
        ...readRuleList('allow', settings.get('tools', 'allowed')),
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
  },
};
