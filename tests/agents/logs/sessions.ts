// One session of each real agent, with each kind of thing that a transcript is read for.
import { join } from 'node:path';
import { settings as claudeSettings, command, entry, refusing } from '../claude-code/set-ups.js';
import { hooks as codexHooks, rule as codexRule, rules as codexRules } from '../codex/set-ups.js';
import { settings as geminiSettings, policy, rule, SHELL } from '../gemini-cli/set-ups.js';
import type { Call, Scene } from '../suite/scene.js';

export const FIXTURES = join(import.meta.dirname, 'fixtures');
/** Where the repository is, in a stored log. */
export const ROOT = '/home/dev/shop';

const FILES = {
  '.venv/bin/pytest': '#!/bin/sh\necho "tests/unit/test_cart.py:3: AssertionError"\nexit 1\n',
  '.venv/bin/mypy': '#!/bin/sh\nsleep 2\n',
  'hooks/guard.sh': refusing('kubectl'),
  'hooks/stop.sh': refusing(`'stop_hook_active":false'`),
};
const GUARD = command('sh hooks/guard.sh');
/** The first blocks once. The second only fails, each time. */
const STOP = [{ hooks: [command('sh hooks/stop.sh'), command('echo Broken. >&2; exit 1')] }];

const CALLS: Call[] = [
  { shell: 'make lint' },
  { shell: '.venv/bin/pytest tests/unit' },
  { shell: 'npm publish' },
  { shell: 'kubectl delete pod web' },
  { write: 'docs/testing.md' },
  { write: 'src/new.py' },
];

const script = (input: string): Call => ({ tool: 'exec', input });

const direct = (cmd: string, more = {}): Call => ({ tool: 'exec_command', input: { cmd, login: false, ...more } });

const CODEX_FILES = {
  ...FILES,
  ...codexHooks({ PreToolUse: [entry('Bash', GUARD)], Stop: STOP }),
  ...codexRules(
    'prefix_rule(pattern = ["npm", "publish"], decision = "forbidden", justification = "CI does it.")',
    codexRule(['deploy'], 'forbidden'),
    codexRule(['terraform', 'apply'], 'prompt'),
  ),
};

export const SESSIONS: Record<string, Pick<Scene, 'files' | 'options'> & { agent?: string; calls: Call[] }> = {
  'claude-code': {
    files: {
      ...FILES,
      ...claudeSettings({
        permissions: { deny: ['Bash(npm publish *)'] },
        hooks: { PreToolUse: [entry('Bash', GUARD)], Stop: STOP },
      }),
    },
    calls: CALLS,
  },
  codex: {
    files: CODEX_FILES,
    calls: [
      ...CALLS,
      { shell: 'deploy production' },
      { shell: 'terraform apply' },
      { shell: 'echo "Script error: blocked by PreToolUse hook"' },
      script(`const started = await tools.exec_command({ cmd: ".venv/bin/mypy src", yield_time_ms: 250 });
text(started);
text(await tools.write_stdin({ session_id: started.session_id, chars: "", yield_time_ms: 20000 }));`),
    ],
  },
  // A model that it does not know calls each tool by itself, and not from a script.
  'codex-direct': {
    agent: 'codex',
    options: { model: 'gpt-scripted' },
    files: CODEX_FILES,
    calls: [
      direct('make lint'),
      direct('.venv/bin/pytest tests/unit'),
      direct('npm publish'),
      direct('kubectl delete pod web'),
      direct('terraform apply'),
      direct("apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: docs/testing.md\n+Run them.\n*** End Patch\nEOF"),
      direct('.venv/bin/mypy src', { yield_time_ms: 250 }),
      direct('sleep 3'),
    ],
  },
  'gemini-cli': {
    files: {
      ...FILES,
      ...policy(rule('npm publish', 'deny')),
      ...geminiSettings({
        policyPaths: ['.gemini/policies'],
        hooks: { BeforeTool: [entry(SHELL, GUARD)], AfterAgent: STOP },
      }),
    },
    calls: CALLS,
  },
};
