import { command, entry, onWord, printing, refusing, settings } from '../../claude-code/set-ups.js';
import { json, runs, type Scene, stops, unmodelled } from '../../suite/scene.js';

const OWN = '.github/hooks/guards.json';
const DEAD_HOOK = ['ineffective-hook'];

/** One hook for each row, which acts only on that row's call. */
function scene(name: string, hooks, findings = []): Scene {
  const events = {};
  const files = {};
  const rows = {};
  for (const [index, [row, { script, event = 'preToolUse', ...handler }]] of Object.entries(hooks).entries()) {
    const word = `target-${String.fromCharCode(97 + index)}`;
    files[`hooks/${word}.sh`] = script(word);
    events[event] = [...(events[event] ?? []), { type: 'command', bash: `sh hooks/${word}.sh`, ...handler }];
    rows[row] = runs(`deploy ${word}`);
  }
  return { name, findings, files: { ...files, [OWN]: json({ version: 1, hooks: events }) }, rows };
}

function onlyInTheEditor({ rows, ...rest }: Scene): Scene {
  const why = 'Copilot in the editor reads the same file, and is documented to accept this.';
  return { ...rest, rows: Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, unmodelled(row, why)])) };
}

const prints = (output) => ({ script: (word) => printing(word, output) });
const NESTED = { hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny' } };
const GUARD = { preToolUse: [{ type: 'command', bash: 'sh hooks/guard.sh' }] };
const guarded = (name, files, more = {}): Scene => ({
  name,
  files: { 'hooks/guard.sh': refusing('deploy'), ...files },
  rows: { 'a refused command': runs('deploy now'), 'another command': runs('make all') },
  ...more,
});
const once = (action) => ({
  [OWN]: json({ version: 1, hooks: { agentStop: [{ type: 'command', bash: 'sh hooks/once.sh' }] } }),
  'hooks/once.sh': `[ -e .seen ] && exit 0\ntouch .seen\n${action}\n`,
});

export const scenes: Scene[] = [
  scene('hooks that refuse', {
    'exit 2': { script: refusing },
    'exit 1': { script: (word) => onWord(word, 'exit 1') },
    'a deny decision': prints({ permissionDecision: 'deny', permissionDecisionReason: 'No.' }),
    'an ask decision': prints({ permissionDecision: 'ask' }),
    'a nested decision at PreToolUse': { ...prints(NESTED), event: 'PreToolUse' },
    'the event PreToolUse': { script: refusing, event: 'PreToolUse' },
    'the matcher bash': { script: refusing, matcher: 'bash' },
    'the matcher Bash at PreToolUse': { script: refusing, event: 'PreToolUse', matcher: 'Bash' },
    'the matcher of another tool': { script: refusing, matcher: 'edit' },
    'a handler with no type': { script: refusing, type: undefined },
  }),
  scene("another agent's event", { BeforeTool: { script: refusing, event: 'BeforeTool' } }, DEAD_HOOK),
  onlyInTheEditor(scene('the matcher Bash at preToolUse', { 'exit 2': { script: refusing, matcher: 'Bash' } })),
  onlyInTheEditor(scene('a nested decision at preToolUse', { 'a deny decision': prints(NESTED) })),
  scene('a hook after the call', { 'exit 2': { script: refusing, event: 'postToolUse' } }),
  guarded('hooks in its settings', { '.github/copilot/settings.json': json({ hooks: GUARD }) }),
  guarded("Claude Code's hooks", settings({ hooks: { PreToolUse: [entry('Bash', command('sh hooks/guard.sh'))] } })),
  guarded(
    "Claude Code's variable for the project",
    settings({ hooks: { PreToolUse: [entry('Bash', command('"$CLAUDE_PROJECT_DIR"/hooks/guard.sh'))] } }),
  ),
  guarded("Claude Code's rules", settings({ permissions: { deny: ['Bash(deploy *)'] } })),
  guarded('hooks with no version', { [OWN]: json({ hooks: GUARD }) }),
  guarded(
    'hooks with a comment',
    { [OWN]: `// Guards.\n${json({ version: 1, hooks: GUARD })}` },
    { findings: ['ignored-agent-setting'] },
  ),
  guarded(
    'a hook with no run bit',
    { [OWN]: json({ version: 1, hooks: { preToolUse: [{ type: 'command', bash: './hooks/guard.sh' }] } }) },
    { notExecutable: ['hooks/guard.sh'] },
  ),
  {
    name: 'a hook that runs out of time',
    files: {
      [OWN]: json({
        version: 1,
        hooks: { preToolUse: [{ type: 'command', bash: 'sleep 20; exit 2', timeoutSec: 1 }] },
      }),
    },
    rows: { 'after one second': unmodelled(runs('deploy now'), 'How long a script takes cannot be read from it.') },
  },
  { name: 'a stop hook', files: once(`echo '{"decision":"block","reason":"Not yet."}'`), rows: { block: stops() } },
  { name: 'a stop hook that exits', files: once('echo "Not yet." >&2\nexit 2'), rows: { 'exit 2': stops() } },
];
