import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/change-safety/ineffective-hook/rule.js';
import { beforeTool, hookSettings, json, TESTED_PACKAGE } from '../../support/agent-settings.js';

const matching = (matcher) => ({ name: `the matcher ${matcher}`, files: beforeTool('ls', {}, { matcher }) });
const shell = (code) => beforeTool('sh h.sh', { 'h.sh': code });
const REFUSAL = 'if grep -q sudo; then\n  echo "sudo is not allowed" >&2\n  exit 1\nfi\n';

new RuleTester({ test }).run('ineffective-hook', rule, {
  valid: [
    ...['npm test || exit 2', 'if ! policy-check; then exit 2; fi', 'grep -q sudo && echo No >&2 && exit 2'].map(
      (command) => ({
        name: `a reason for Codex may come from ${command}`,
        files: { ...TESTED_PACKAGE, '.codex/hooks.json': hookSettings('PreToolUse', command) },
      }),
    ),
    ...['*', 'Edit|Write', 'Bash(.*)', 'Task(Create|Update)', 'mcp__db__.*', 'NewTool', 'bash|Bash'].map(matching),
    {
      name: 'a matcher that is not for tools',
      files: { '.claude/settings.json': hookSettings('SessionStart', 'ls', { matcher: 'read' }) },
    },
    { name: 'an error that is no refusal', files: shell('command -v jq || { echo "jq not found"; exit 1; }\n') },
    {
      name: 'a block that a library may carry out',
      files: beforeTool('node h.mjs', { 'h.mjs': "import { stop } from 'acme';\nconsole.log('Blocked');\nstop();\n" }),
    },
    {
      name: 'a decision that a library may wrap',
      files: beforeTool('python3 h.py', { 'h.py': 'from acme import reply\nreply({"permissionDecision": "deny"})\n' }),
    },
    { name: 'a check whose failure becomes status 2', files: beforeTool('npm test || exit 2', TESTED_PACKAGE) },
    {
      name: 'make, which fails with status 2',
      files: beforeTool('make test', { ...TESTED_PACKAGE, Makefile: 'test:\n\tnpm test\n' }),
    },
    {
      name: 'an agent that stops at any failure',
      files: { '.github/hooks/a.json': json({ hooks: { preToolUse: [{ bash: 'sh h.sh' }] } }), 'h.sh': REFUSAL },
    },
  ],
  invalid: [
    ...['Bash(git commit:*)', 'Edit(*.ts)|Write(*.ts)', 'bash', 'Shell', 'BashTool', 'Wirte', 'tool == "Bash"'].map(
      (matcher) => ({
        ...matching(matcher),
        findings: [{ messageId: 'matcher', line: 5 }],
      }),
    ),
    { name: 'status 1', files: shell(REFUSAL), findings: [{ messageId: 'exit-status', path: 'h.sh', line: 3 }] },
    {
      name: 'status 1 without a word',
      files: shell('if grep -q "rm -rf"; then\n  exit 1\nfi\n'),
      findings: [{ messageId: 'exit-status', line: 2 }],
    },
    {
      name: 'a block that is only announced',
      files: shell('grep -q curl && echo "Blocked: no downloads" >&2\nexit 0\n'),
      findings: [{ messageId: 'exit-status', includes: 'status 0' }],
    },
    {
      name: 'a check inside another shell',
      files: beforeTool("bash -c 'npm test 2>&1'", TESTED_PACKAGE),
      findings: [{ messageId: 'failed-check' }],
    },
    { name: 'a plain check', files: beforeTool('npm test', TESTED_PACKAGE), findings: [{ messageId: 'failed-check' }] },
    {
      name: 'a decision at the top level',
      files: shell('echo \'{"permissionDecision": "deny"}\'\n'),
      findings: [{ messageId: 'output' }],
    },
  ],
});

const afterEdit = (code, files = {}) => ({
  '.claude/settings.json': hookSettings('PostToolUse', 'sh h.sh'),
  'h.sh': code,
  'src/a.js': 'export {};\n',
  ...files,
});
const onPath = (lines) => afterEdit(`FILE=$(jq -r .tool_input.file_path)\n${lines}\n`);
const found = (messageId, name, files) => ({ name, files, findings: [{ messageId }] });

new RuleTester({ test }).run('ineffective-hook, on input', rule, {
  valid: [
    { name: 'an event that may be newer', files: { '.claude/settings.json': hookSettings('TaskPaused', 'ls') } },
    { name: 'an async hook that only logs', files: beforeTool('cat >> log', {}, { async: true }) },
    { name: 'a variable that the script sets', files: afterEdit('TOOL_INPUT=$(cat)\necho "$TOOL_INPUT"\n') },
    { name: 'a variable before standard input', files: afterEdit('echo "${CLAUDE_TOOL_INPUT:-$(cat)}"\n') },
    { name: 'a path made relative', files: onPath('FILE=${FILE#$PWD/}\n[[ $FILE == src/* ]] && make') },
    { name: 'either form of a path', files: onPath('case "$FILE" in src/*|*/src/*) make ;; esac') },
    { name: 'a path that is missing', files: onPath('[ "$FILE" = "null" ] && exit 0') },
    { name: 'a script that a shell reads', files: beforeTool('./h.sh || sh ./h.sh', { 'h.sh': 'ls\n' }) },
  ],
  invalid: [
    found('hook', "git's event", { '.claude/settings.json': hookSettings('PreCommit', 'ls') }),
    found(
      'variable',
      'a variable in Python',
      beforeTool('python h.py', { 'h.py': "import os\nprint(os.getenv('CLAUDE_TOOL_NAME'))\n" }),
    ),
    found('variable', 'a variable piped to jq', afterEdit('echo "$CLAUDE_TOOL_INPUT" | jq .file_path\n')),
    found('relative-path', 'an anchored pattern', onPath('if [[ "$FILE" =~ ^src/ ]]; then make; fi')),
    found('relative-path', 'an anchored search', onPath('if echo "$FILE" | grep -q "^src/"; then make; fi')),
    found('run-bit', 'a script with no run bit', beforeTool('./h.sh --strict', { 'h.sh': 'ls\n' })),
  ],
});

test.run();
