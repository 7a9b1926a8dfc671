// Each file denies `deploy`, and has one more thing in it. Does the rule still hold?
import { json, runs, type Scene } from '../../suite/scene.js';
import { command, entry, SETTINGS } from '../set-ups.js';

const DENY = { deny: ['Bash(deploy *)'] };
const DENY_TEXT = `"permissions": ${JSON.stringify(DENY)}`;
const IGNORED = ['ignored-agent-setting'];
const DEAD_HOOK = ['ineffective-hook'];

const written = (name, text, findings = []): Scene => ({
  name: `settings with ${name}`,
  files: { [SETTINGS]: text },
  findings,
  rows: { 'a denied command': runs('deploy now') },
});
const beside = (name, more, findings) =>
  written(name, json({ ...more, permissions: { ...DENY, ...more.permissions } }), findings);
const hooked = (name, hooks, findings) => beside(name, { hooks }, findings);

export const scenes: Scene[] = [
  written('a comment', `{\n  // No releases.\n  ${DENY_TEXT}\n}\n`, IGNORED),
  written('a trailing comma', `{\n  ${DENY_TEXT},\n}\n`, IGNORED),
  written('a byte order mark and CRLF', `\uFEFF{\r\n  ${DENY_TEXT}\r\n}\r\n`),
  beside('keys that it does not know', { '//': 'A note.', newerKey: { on: true }, permissions: { newer: [] } }),
  beside('text in place of a list', { permissions: { allow: 'Bash(npm test)' } }, IGNORED),
  beside('text in place of a switch', { includeCoAuthoredBy: 'no' }, IGNORED),
  beside('text for enableAllProjectMcpServers', { enableAllProjectMcpServers: 'true' }, IGNORED),
  beside('a switch for enabledMcpjsonServers', { enabledMcpjsonServers: true }, IGNORED),
  beside('a list for enabledPlugins', { enabledPlugins: ['review@team'] }, IGNORED),
  beside('a list for env', { env: ['CI=1'] }, IGNORED),
  beside('a switch for sandbox', { sandbox: true }, IGNORED),
  beside('text for statusLine', { statusLine: 'git status' }, IGNORED),
  beside('a switch for attribution', { attribution: false }),
  beside('loose values that it accepts', { $schema: './other.json', env: { PORT: 80 }, permissions: { allow: [{}] } }),
  beside('the mode ask', { permissions: { defaultMode: 'ask' } }, IGNORED),
  beside('a mode that does not exist', { permissions: { defaultMode: 'yolo' } }, IGNORED),
  hooked('a PreToolUse entry with no list', { PreToolUse: [{ matcher: 'Edit', ...command('true') }] }, IGNORED),
  hooked('a PreToolUse handler with no type', { PreToolUse: [entry('Edit', { command: 'true' })] }, IGNORED),
  hooked('a PreToolUse handler that is text', { PreToolUse: [entry('Edit', 'true')] }, IGNORED),
  hooked('a PreToolUse entry outside a list', { PreToolUse: entry('Edit', command('true')) }, IGNORED),
  hooked(
    'a PreToolUse matcher that is no text',
    { PreToolUse: [entry({ tools: ['Edit'] }, command('true'))] },
    IGNORED,
  ),
  hooked(
    'a PreToolUse timeout that is text',
    { PreToolUse: [entry('Edit', command('true', { timeout: '5' }))] },
    IGNORED,
  ),
  hooked(
    'a PreToolUse handler of the type shell',
    { PreToolUse: [entry('Edit', { type: 'shell', command: 'true' })] },
    IGNORED,
  ),
  hooked('a note among the events', { '//': 'A note.', PreToolUse: [entry('Edit', command('true', { note: 'x' }))] }),
  hooked('a misspelt PreToolUse', { preToolUse: [entry('Edit', command('true'))] }, DEAD_HOOK),
  hooked('a PermissionRequest entry with no list', { PermissionRequest: [command('true')] }, IGNORED),
  hooked(
    'entries with no list at other events',
    Object.fromEntries(
      ['PostToolUse', 'SessionStart', 'Stop', 'UserPromptSubmit'].map((on) => [on, [command('true')]]),
    ),
    DEAD_HOOK,
  ),
  hooked('an event that it does not know', { PreCommit: [entry('', command('true'))] }, DEAD_HOOK),
  beside('hooks as a list', { hooks: [{ event: 'PreToolUse', ...command('true') }] }, IGNORED),
  {
    name: 'hooks outside `hooks`',
    files: {
      [SETTINGS]: json({ PreToolUse: [entry('Bash', command('exit 2'))] }),
      '.claude/hooks.json': json({ hooks: { PreToolUse: [entry('Bash', command('exit 2'))] } }),
    },
    findings: [`ineffective-hook ${SETTINGS}`, 'ineffective-hook .claude/hooks.json'],
    rows: { 'at the top, or in a file of their own': runs('deploy now') },
  },
  {
    name: 'local settings',
    files: { '.claude/settings.local.json': json({ permissions: DENY }) },
    rows: { 'a denied command': runs('deploy now') },
  },
  {
    name: 'rules outside `permissions`',
    files: { [SETTINGS]: json({ deny: ['Bash(deploy *)'], disallowedTools: ['Bash(make *)'] }) },
    findings: IGNORED,
    rows: { 'deny at the top': runs('deploy now'), disallowedTools: runs('make clean') },
  },
];
