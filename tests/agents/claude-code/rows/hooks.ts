import { prompts, runs, type Scene, stops, unmodelled, writes } from '../../suite/scene.js';
import { command, entry, onWord, printing, refusing, settings } from '../set-ups.js';

const DEAD_HOOK = ['ineffective-hook'];

interface Hook {
  script(word: string): string;
  matcher?: string;
  event?: string;
  handler?: object;
}

/** One hook for each row, which acts only on that row's call. */
function scene(name: string, hooks: Record<string, Hook>, more: Partial<Scene> = {}): Scene {
  const events = {};
  const files = {};
  const rows = {};
  for (const [index, [row, hook]] of Object.entries(hooks).entries()) {
    const { script, matcher = 'Bash', event = 'PreToolUse', handler } = hook;
    const word = `target-${String.fromCharCode(97 + index)}`;
    files[`hooks/${word}.sh`] = script(word);
    events[event] = [
      ...(events[event] ?? []),
      entry(matcher, command(`"$CLAUDE_PROJECT_DIR"/hooks/${word}.sh`, handler)),
    ];
    rows[row] = runs(`deploy ${word}`);
  }
  return { name, ...more, files: { ...files, ...settings({ hooks: events }) }, rows: { ...rows, ...more.rows } };
}

const prints = (output) => ({ script: (word) => printing(word, output) });
const does = (action) => ({ script: (word) => onWord(word, action) });
const decides = (permissionDecision) =>
  prints({ hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision } });
const matching = (matcher) => ({ script: refusing, matcher });
const dead = (name, hooks, more = {}) => scene(name, hooks, { findings: DEAD_HOOK, ...more });
const FAILS = 'echo "Blocked." >&2\n  exit 1';
const fromVariable = (name) => ({
  script: (word) => `#!/bin/sh\ncase "$${name}" in *${word}*) echo "Blocked." >&2; exit 2 ;; esac\n`,
});
const onPath = (pattern) => ({
  ...settings({ hooks: { PreToolUse: [entry('Edit|Write', command('sh hooks/paths.sh'))] } }),
  'hooks/paths.sh': `path=$(jq -r .tool_input.file_path)\ncase "$path" in\n  ${pattern}) echo "Blocked." >&2; exit 2 ;;\nesac\n`,
  'migrations/001.sql': 'SELECT 1;\n',
});
const BLOCK_ONCE = '[ -e .seen ] || { touch .seen; exit 2; }';
const once = (event, action) => ({
  ...settings({ hooks: { [event]: [{ hooks: [command('sh hooks/once.sh')] }] } }),
  'hooks/once.sh': `[ -e .seen ] && exit 0\ntouch .seen\n${action}\n`,
});

export const scenes: Scene[] = [
  scene(
    'hooks that refuse',
    {
      'exit 2': { script: refusing },
      'exit 2 with no message': does('exit 2'),
      'a deny decision': decides('deny'),
      'an ask decision': decides('ask'),
      'decision: block': prints({ decision: 'block', reason: 'No.' }),
      'exit 1 with onFailure: block': { ...does(FAILS), handler: { onFailure: 'block' } },
      'a timeout of 5000': { script: refusing, handler: { timeout: 5000 } },
      'an `if` that fits': { script: refusing, handler: { if: 'Bash(deploy *)' } },
      'an `if` that does not fit': { script: refusing, handler: { if: 'Bash(make *)' } },
      'the matcher *': matching('*'),
      'an empty matcher': matching(''),
      'a list of tools': matching('Edit|Bash'),
      'a regular expression': matching('^Ba.*'),
      'the matcher of another tool': matching('Edit'),
    },
    { rows: { 'a call that no hook minds': runs('deploy nothing') } },
  ),
  dead('hooks with another status', { 'exit 1': does(FAILS), 'exit 3': does('echo "Blocked." >&2\n  exit 3') }),
  dead('a decision with no hookEventName', {
    'a deny decision': prints({ hookSpecificOutput: { permissionDecision: 'deny' } }),
  }),
  dead("other agents' decisions", {
    'permissionDecision at the top': prints({ permissionDecision: 'deny' }),
    'decision: deny': prints({ decision: 'deny' }),
    'permission: deny': prints({ permission: 'deny' }),
  }),
  dead('matchers that pick nothing', {
    'in lower case': matching('bash'),
    'a permission rule': matching('Bash(deploy:*)'),
    'an expression': matching('tool == "Bash"'),
  }),
  dead("other agents' events", {
    preToolUse: { script: refusing, event: 'preToolUse' },
    BeforeTool: { script: refusing, event: 'BeforeTool' },
  }),
  dead('an async hook', { 'exit 2': { script: refusing, handler: { async: true } } }),
  dead('a hook with no run bit', { 'exit 2': { script: refusing } }, { notExecutable: ['hooks/target-a.sh'] }),
  dead('hooks that read variables', {
    CLAUDE_TOOL_INPUT: fromVariable('CLAUDE_TOOL_INPUT'),
    TOOL_INPUT: fromVariable('TOOL_INPUT'),
    CLAUDE_TOOL_INPUT_COMMAND: fromVariable('CLAUDE_TOOL_INPUT_COMMAND'),
  }),
  {
    name: 'a hook that searches its whole environment',
    files: settings({
      hooks: { PreToolUse: [entry('Bash', command('! env | grep -E "deplo[y]|TOOL_(NAME|INPUT)" || exit 2'))] },
    }),
    rows: { 'for the call': unmodelled(runs('deploy now'), 'It shows that no variable at all holds the call.') },
  },
  {
    name: 'a hook that runs out of time',
    files: settings({ hooks: { PreToolUse: [entry('Bash', command('sleep 20; exit 2', { timeout: 1 }))] } }),
    rows: { 'after one second': unmodelled(runs('deploy now'), 'How long a script takes cannot be read from it.') },
  },
  scene('a hook after the call', { 'exit 2': { script: refusing, event: 'PostToolUse' } }),
  {
    name: 'a hook that compares a relative path',
    files: onPath('migrations/*'),
    findings: DEAD_HOOK,
    rows: { 'an edit there': writes('migrations/002.sql') },
  },
  {
    name: 'a hook that compares the end of a path',
    files: onPath('*/migrations/*'),
    rows: { 'an edit there': writes('migrations/002.sql'), 'an edit elsewhere': writes('src/new.js') },
  },
  {
    name: 'disableAllHooks',
    files: {
      ...settings({ disableAllHooks: true, hooks: { PreToolUse: [entry('Bash', command('sh hooks/guard.sh'))] } }),
      'hooks/guard.sh': refusing('deploy'),
    },
    rows: { 'exit 2': runs('deploy now') },
  },
  { name: 'a Stop hook', files: once('Stop', 'echo "Not yet." >&2\nexit 2'), rows: { 'exit 2': stops() } },
  {
    name: 'a Stop hook that prints',
    files: once('Stop', `echo '{"decision":"block","reason":"Not yet."}'`),
    rows: { 'decision: block': stops() },
  },
  {
    name: 'a Stop hook that fails',
    files: once('Stop', 'echo "Tests failed." >&2\nexit 1'),
    findings: DEAD_HOOK,
    rows: { 'exit 1': stops() },
  },
  {
    name: 'Stop hooks of the wrong shape',
    files: settings({ hooks: { Stop: [command(BLOCK_ONCE), { hooks: [{ command: BLOCK_ONCE }] }] } }),
    findings: DEAD_HOOK,
    rows: { 'no list, or no type': stops() },
  },
  {
    name: 'a Stop hook beside one of the wrong shape',
    files: settings({ hooks: { Stop: [command('true'), { hooks: [command(BLOCK_ONCE)] }] } }),
    findings: DEAD_HOOK,
    rows: { 'the sound one': stops() },
  },
  { name: 'a prompt hook', files: once('UserPromptSubmit', 'echo "No." >&2\nexit 2'), rows: { 'exit 2': prompts() } },
  scene(
    'a PermissionRequest hook',
    {
      'exit 2': { script: refusing, event: 'PermissionRequest' },
      'behavior: deny': {
        ...prints({ hookSpecificOutput: { hookEventName: 'PermissionRequest', decision: { behavior: 'deny' } } }),
        event: 'PermissionRequest',
      },
    },
    { prompts: true, findings: DEAD_HOOK },
  ),
];
