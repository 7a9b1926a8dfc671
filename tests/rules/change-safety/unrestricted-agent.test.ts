import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/change-safety/unrestricted-agent.js';
import { json } from '../../support/agent-settings.js';

const claude = (settings) => ({ '.claude/settings.json': json(settings) });
const BYPASS = { permissions: { defaultMode: 'bypassPermissions' } };
const off = (name, files) => ({ name, files, findings: [{ messageId: 'promptsOff' }] });

new RuleTester({ test }).run('unrestricted-agent', rule, {
  valid: [
    { name: 'a sandbox is left', files: claude({ ...BYPASS, sandbox: { enabled: true } }) },
    { name: 'Codex keeps its sandbox', files: { '.codex/config.toml': 'approval_policy = "never"\n' } },
    {
      name: 'a profile that is not selected',
      files: {
        '.codex/config.toml': '[profiles.ci]\napproval_policy = "never"\nsandbox_mode = "danger-full-access"\n',
      },
    },
    { name: 'a mode that denies', files: claude({ permissions: { defaultMode: 'dontAsk' } }) },
    { name: 'a list of denied commands', files: claude({ permissions: { allow: ['Bash'], deny: ['Bash(rm *)'] } }) },
  ],
  invalid: [
    off('Claude Code', claude(BYPASS)),
    off('Codex', { '.codex/config.toml': 'approval_policy = "never"\nsandbox_mode = "danger-full-access"\n' }),
    off('Copilot', { '.vscode/settings.json': json({ 'chat.tools.global.autoApprove': true }) }),
    off('Aider', { '.aider.conf.yml': 'yes-always: true\n' }),
    off("another agent's sandbox", { ...claude(BYPASS), '.codex/config.toml': 'sandbox_mode = "read-only"\n' }),
    {
      name: 'every command',
      files: claude({ permissions: { allow: ['Read', 'Bash'] } }),
      findings: [{ messageId: 'allowAll', line: 5 }],
    },
  ],
});

test.run();
