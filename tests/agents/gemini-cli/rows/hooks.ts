import { command, entry, onWord, printing, refusing } from '../../claude-code/set-ups.js';
import { STARTS } from '../../codex/set-ups.js';
import { prompts, reads, runs, type Scene, stops, unmodelled, writes } from '../../suite/scene.js';
import { GUARD, HANDLER, SCRIPT, SETTINGS, SHELL, settings } from '../set-ups.js';

const DEAD = ['ineffective-hook'];
const hooks = (events, more = {}) => settings({ ...more, hooks: events });
const WORKING = hooks({ BeforeTool: [GUARD] });

const guarding = (name: string, files: Scene['files'], findings: string[] = []): Scene => ({
  name,
  files: { ...SCRIPT, ...files },
  findings,
  rows: { 'the command that it guards': runs('deploy production') },
});
const withEntries = (name: string, entries: unknown[], findings?: string[]) =>
  guarding(name, hooks({ BeforeTool: entries }), findings);
const withMatcher = (matcher: string, findings?: string[]) =>
  withEntries(`the matcher ${matcher}`, [entry(matcher, HANDLER)], findings);
const withScript = (name: string, script: string, findings?: string[]) =>
  guarding(name, { ...WORKING, 'hooks/guard.sh': script }, findings);

export const scenes: Scene[] = [
  {
    name: 'hooks before each tool',
    files: {
      ...hooks({
        BeforeTool: [
          GUARD,
          entry('read_file', command('sh hooks/secret.sh')),
          entry('write_file|replace', command('$GEMINI_PROJECT_DIR/hooks/edit.sh')),
          entry(SHELL, command('sh hooks/block.sh')),
          entry(SHELL, command('sh hooks/loud.sh')),
        ],
      }),
      ...SCRIPT,
      'hooks/secret.sh': refusing('secrets.txt'),
      'hooks/edit.sh': refusing('migrations/'),
      'hooks/block.sh': printing('terraform', { decision: 'block' }),
      'hooks/loud.sh': onWord('kubectl', 'echo "Refused."\n  exit 2'),
      'secrets.txt': 'MARK\n',
    },
    rows: {
      'a refused command': runs('deploy production'),
      'another command': runs('make test'),
      'decision block': runs('terraform apply'),
      'the reason on standard output': runs('kubectl delete pod web'),
      'a refused read': reads('secrets.txt'),
      'a refused edit': writes('migrations/002.sql'),
      'another edit': writes('src/new.js'),
    },
  },
  guarding('hooks switched off', hooks({ BeforeTool: [GUARD] }, { hooksConfig: { enabled: false } })),
  guarding(
    'one hook switched off',
    hooks({ BeforeTool: [entry(SHELL, { ...HANDLER, name: 'guard' })] }, { hooksConfig: { disabled: ['guard'] } }),
  ),
  guarding('a comment in the settings', { [SETTINGS]: `// Guards.\n${WORKING[SETTINGS]}` }),
  ...Object.entries({
    'a trailing comma in the settings': WORKING[SETTINGS].replace(/\n}\n$/, ',\n}\n'),
    'a byte order mark in the settings': `\uFEFF${WORKING[SETTINGS]}`,
  }).map(([name, text]) => ({
    name,
    files: { ...SCRIPT, [SETTINGS]: text },
    findings: ['ignored-agent-setting'],
    rows: { 'it starts': STARTS },
  })),

  withMatcher('shell'),
  ...['Bash', 'ShellTool', `${SHELL}(deploy)`].map((matcher) => withMatcher(matcher, DEAD)),
  {
    name: 'the matcher Edit|Write',
    files: { ...hooks({ BeforeTool: [entry('Edit|Write', HANDLER)] }), ...SCRIPT },
    findings: DEAD,
    rows: { 'the edit that it guards': writes('deploy.sh') },
  },

  guarding("another agent's event", hooks({ PreToolUse: [GUARD] }), DEAD),
  {
    name: 'a hook on the prompt',
    files: { ...hooks({ BeforeAgent: [{ hooks: [HANDLER] }] }), 'hooks/guard.sh': refusing('prompt') },
    rows: { 'the prompt': prompts() },
  },
  {
    name: 'a hook at the end of the turn',
    files: {
      ...hooks({ AfterAgent: [{ hooks: [HANDLER] }] }),
      'hooks/guard.sh': refusing(`'stop_hook_active":false'`),
    },
    rows: { 'the end of the turn': stops() },
  },

  withScript('status 1', onWord('deploy', 'echo "Refused." >&2\n  exit 1'), DEAD),
  withScript('status 3', onWord('deploy', 'echo "Refused." >&2\n  exit 3')),
  withScript('status 2 without a reason', onWord('deploy', 'exit 2'), DEAD),
  withScript('decision deny', printing('deploy', { decision: 'deny', reason: 'Refused.' })),
  {
    ...withScript('decision ask', printing('deploy', { decision: 'ask' })),
    rows: {
      'the command that it guards': unmodelled(runs('deploy production'), 'Where nobody can be asked, it ends.'),
    },
  },
  withScript(
    'the denial of Claude Code',
    printing('deploy', { hookSpecificOutput: { hookEventName: 'BeforeTool', permissionDecision: 'deny' } }),
    DEAD,
  ),

  withEntries('a handler outside the list', [{ matcher: SHELL, ...HANDLER }], DEAD),
  withEntries('a handler without a type', [entry(SHELL, { command: HANDLER.command })], DEAD),
  withEntries('a hook of type prompt', [entry(SHELL, { type: 'prompt', prompt: 'Refuse each deployment.' })], DEAD),
  withEntries('async, which it does not know', [entry(SHELL, { ...HANDLER, async: true })]),
  withEntries('a timeout in milliseconds', [
    entry(SHELL, command('sleep 0.2; sh hooks/guard.sh', { timeout: 30_000 })),
  ]),
  withEntries(
    'a timeout meant as seconds',
    [entry(SHELL, command('sleep 0.2; sh hooks/guard.sh', { timeout: 30 }))],
    DEAD,
  ),
];
