import { command, entry, onWord, printing, refusing } from '../../claude-code/set-ups.js';
import { prompts, reads, runs, type Scene, stops, writes } from '../../suite/scene.js';
import { config, GUARD, HANDLER, HOOKS, hooks, SCRIPT } from '../set-ups.js';

const DEAD = ['ineffective-hook'];
const VOID = [`ignored-agent-setting ${HOOKS}`];
const WORKING = hooks({ PreToolUse: [GUARD] });
const DENIAL = { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: 'Refused.' };

const guarding = (name: string, files: Scene['files'], findings: string[] = []): Scene => ({
  name,
  files: { ...SCRIPT, ...files },
  findings,
  rows: { 'the command that it guards': runs('deploy production') },
});
const withEntries = (name: string, entries: unknown[], findings?: string[]) =>
  guarding(name, hooks({ PreToolUse: entries }), findings);
const withMatcher = (matcher: string, findings?: string[]) =>
  withEntries(`the matcher ${matcher}`, [entry(matcher, HANDLER)], findings);
const withScript = (name: string, script: string, findings?: string[]) =>
  guarding(name, { ...WORKING, 'hooks/guard.sh': script }, findings);
const withOutput = (name: string, output: unknown, findings?: string[]) =>
  withScript(name, printing('deploy', output), findings);
const withText = (name: string, edit: (text: string) => string) =>
  guarding(name, { [HOOKS]: edit(WORKING[HOOKS]) }, VOID);

export const scenes: Scene[] = [
  {
    name: 'hooks before each tool',
    files: {
      ...hooks({
        PreToolUse: [
          GUARD,
          entry('Bash', command('sh hooks/secret.sh')),
          entry('apply_patch', command('sh hooks/patch.sh')),
          entry('Edit|Write', command('sh hooks/edit.sh')),
        ],
      }),
      ...SCRIPT,
      'hooks/secret.sh': refusing('secrets.txt'),
      'hooks/patch.sh': refusing('migrations/'),
      'hooks/edit.sh': refusing('generated/'),
      'secrets.txt': 'MARK\n',
    },
    rows: {
      'a refused command': runs('deploy production'),
      'another command': runs('make test'),
      'a read, which is a command': reads('secrets.txt'),
      'an edit, matched as apply_patch': writes('migrations/002.sql'),
      'an edit, matched as Edit or Write': writes('generated/api.js'),
      'another edit': writes('src/new.js'),
    },
  },
  guarding(
    'a hook in config.toml',
    config('[[hooks.PreToolUse]]', '[[hooks.PreToolUse.hooks]]', 'type = "command"', 'command = "sh hooks/guard.sh"'),
  ),
  guarding('hooks switched off', { ...WORKING, ...config('[features]', 'hooks = false') }),

  ...['*', '^Ba.*'].map((matcher) => withMatcher(matcher)),
  ...['shell', 'exec_command', 'bash', '^shell$', 'Bash(deploy *)'].map((matcher) => withMatcher(matcher, DEAD)),

  guarding("another agent's event", hooks({ BeforeTool: [GUARD] }), DEAD),
  guarding('an event in other letter case', hooks({ preToolUse: [GUARD] }), DEAD),
  {
    ...guarding('a hook after the tool', hooks({ PostToolUse: [GUARD] })),
    rows: { 'the command that it guards': runs('touch deployed', 'deployed') },
  },
  {
    name: 'a hook on the prompt',
    files: { ...hooks({ UserPromptSubmit: [{ hooks: [HANDLER] }] }), 'hooks/guard.sh': refusing('prompt') },
    rows: { 'the prompt': prompts() },
  },
  {
    name: 'a hook at the end of the turn',
    files: { ...hooks({ Stop: [{ hooks: [HANDLER] }] }), 'hooks/guard.sh': refusing(`'stop_hook_active":false'`) },
    rows: { 'the end of the turn': stops() },
  },

  withScript('status 1', onWord('deploy', 'echo "Refused." >&2\n  exit 1'), DEAD),
  withScript('status 3', onWord('deploy', 'echo "Refused." >&2\n  exit 3'), DEAD),
  withScript('status 2 without a reason', onWord('deploy', 'exit 2'), DEAD),
  withScript('status 2 with the reason on standard output', onWord('deploy', 'echo "Refused."\n  exit 2'), DEAD),
  guarding('status 1 from a hook that fails closed', {
    ...hooks({ PreToolUse: [entry('Bash', { ...HANDLER, onFailure: 'block' })] }),
    'hooks/guard.sh': onWord('deploy', 'exit 1'),
  }),

  withOutput('a denial', { hookSpecificOutput: DENIAL }),
  withOutput('a denial without its event', { hookSpecificOutput: { ...DENIAL, hookEventName: undefined } }, DEAD),
  withOutput(
    'a denial without a reason',
    { hookSpecificOutput: { ...DENIAL, permissionDecisionReason: undefined } },
    DEAD,
  ),
  withOutput('a hook that asks', { hookSpecificOutput: { ...DENIAL, permissionDecision: 'ask' } }),
  withOutput('decision block', { decision: 'block', reason: 'Refused.' }),
  withOutput('decision deny', { decision: 'deny', reason: 'Refused.' }, DEAD),
  withOutput('continue false', { continue: false }),

  withEntries('a handler outside the list', [{ matcher: 'Bash', ...HANDLER }], DEAD),
  withEntries('a guard beside a handler outside the list', [command('true'), GUARD], DEAD),
  withEntries('a hook of type prompt', [entry('Bash', { type: 'prompt', prompt: 'Refuse each deployment.' })], DEAD),
  withEntries('a hook that is not waited for', [entry('Bash', { ...HANDLER, async: true })], DEAD),
  withEntries('a timeout, which is in seconds', [entry('Bash', { ...HANDLER, timeout: 10 })]),
  withEntries(
    'a script by way of a variable of Claude Code',
    [entry('Bash', command('"$CLAUDE_PROJECT_DIR"/hooks/guard.sh'))],
    DEAD,
  ),
  {
    ...withEntries('a script without its run bit', [entry('Bash', command('hooks/guard.sh'))], DEAD),
    notExecutable: ['hooks/guard.sh'],
  },

  withEntries('a guard beside a handler without a type', [entry('Bash', { command: 'true' }), GUARD], VOID),
  withEntries(
    'a guard beside a handler of type http',
    [entry('Bash', { type: 'http', url: 'http://localhost' }), GUARD],
    VOID,
  ),
  withEntries('a timeout in quotes', [entry('Bash', { ...HANDLER, timeout: '10' })], VOID),
  guarding('a guard beside an event that is no list', hooks({ PreToolUse: [GUARD], Stop: { hooks: [] } }), VOID),
  guarding('a description in hooks.json', hooks({ PreToolUse: [GUARD] }, { description: 'Guards.' })),
  guarding('a version in hooks.json', hooks({ PreToolUse: [GUARD] }, { version: 1 }), VOID),
  guarding('a schema in hooks.json', hooks({ PreToolUse: [GUARD] }, { $schema: './hooks.schema.json' }), VOID),
  withText('events at the top of hooks.json', (text) => JSON.stringify(JSON.parse(text).hooks)),
  withText('a comment in hooks.json', (text) => `// Guards.\n${text}`),
  withText('a trailing comma in hooks.json', (text) => text.replace(/\n}\n$/, ',\n}\n')),
  withText('a byte order mark in hooks.json', (text) => `\uFEFF${text}`),
];
