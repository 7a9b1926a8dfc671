import { test } from 'uvu';
import { RuleTester } from '../../../core/index.js';
import rule from '../../../rules/change-safety/lifecycle-guardrails.js';
import { beforeTool, hookSettings, json, TESTED_PACKAGE } from '../../support/agent-settings.js';

const at = (level, cases) => Object.entries(cases).map(([name, files]) => ({ name, files, level }));
const shell = (code, options = {}) =>
  beforeTool('bash "$CLAUDE_PROJECT_DIR"/h/check.sh', { 'h/check.sh': code }, options);
const python = (code, files = {}) =>
  beforeTool('uv run ${CLAUDE_PROJECT_DIR}/h/check.py', { 'h/check.py': code, ...files });
const node = (code) => beforeTool('node h/check.mjs', { 'h/check.mjs': code });
const flat = (path, event, handler, code) => ({
  [path]: json({ version: 1, hooks: { [event]: [handler] } }),
  'h.sh': code,
});
const gitHook = (event, code) => ({ ...TESTED_PACKAGE, [`.husky/${event}`]: code });
const nix = (...lines) => ({ 'devenv.nix': ['{ pkgs, ... }:', '{', ...lines, '}'].join('\n') });
const preCommit = (id) => ({
  '.pre-commit-config.yaml': `repos:\n  - repo: https://github.com/pre-commit/pre-commit-hooks\n    rev: v5.0.0\n    hooks:\n      - id: ${id}\n`,
});

const REFUSE = 'if grep -q "rm -rf"; then\n  exit 2\nfi\n';
const FAIL = 'if grep -q "rm -rf"; then\n  exit 1\nfi\n';
const DENY_RULE = { '.claude/settings.json': json({ permissions: { deny: ['Read(./.env)'] } }) };
const ON_MAIN = 'branch=$(git rev-parse --abbrev-ref HEAD)\nif [ "$branch" = "main" ]; then\n';

new RuleTester({ test }).run('lifecycle-guardrails', rule, {
  levels: [
    ...at(3, {
      'Lefthook fails on the base branch': {
        'lefthook.yml': 'pre-commit:\n  only:\n    - ref: main\n  jobs:\n    - run: exit 1\n',
      },
    }),
    ...at(2, {
      'Lefthook lints on the base branch': {
        'lefthook.yml': 'pre-commit:\n  only:\n    - ref: main\n  jobs:\n    - run: eslint . || exit 1\n',
      },
    }),
    ...at(1, { 'a Nix hook that is off': nix('git-hooks.hooks.gitleaks.enable = false;') }),
    ...at(2, { 'a Nix hook that formats': nix('git-hooks.hooks = {', 'nixfmt.enable = true;', '};') }),
    ...at(3, {
      'a published Nix hook': nix('git-hooks.hooks.detect-aws-credentials.enable = true;'),
      'a Nix hook with its own entry': nix(
        'pre-commit.settings.hooks = {',
        'leaks = {',
        'enable = true;',
        'entry = "${pkgs.gitleaks}/bin/gitleaks git";',
        'stages = [',
        '"pre-push"',
        '];',
        '};',
        '};',
      ),
    }),
    ...at(1, {
      'prose only': { 'AGENTS.md': 'Never push to main.\n' },
      'empty settings': { '.claude/settings.json': '{}' },
      "a fixture's settings": { 'tests/fixtures/app/.claude/settings.json': DENY_RULE['.claude/settings.json'] },
      'settings that no agent loads': { 'ci/codex/config.toml': 'sandbox_mode = "read-only"\n' },
    }),
    ...at(2, {
      'a missing script': beforeTool('bash h/check.sh'),
      'a status that a pipe hides': beforeTool('sh h.sh | tee hook.log', { 'h.sh': REFUSE }),
      'the wrong status': shell(FAIL),
      'an exit in a comment or a message': shell('# exit 2\necho "we never exit 2" # ; exit 2\n'),
      'an exit in a docstring': python('"""\nCall sys.exit(2) to block.\n"""\nprint(1)\n'),
      'an exit in a block comment': node('/*\n process.exit(2)\n*/\nconsole.log(1); // process.exit(2)\n'),
      'a decision that only allows': node("console.log({ hookSpecificOutput: { permissionDecision: 'allow' } });\n"),
      'a hidden status': beforeTool('bash h/check.sh || true', { 'h/check.sh': REFUSE }),
      'a hook that nobody waits for': shell(REFUSE, { async: true }),
      'a matcher that picks nothing': shell(REFUSE, { matcher: 'Bash(git push *)' }),
      'an event that comes too late': {
        '.claude/settings.json': hookSettings('PostToolUse', 'sh h.sh'),
        'h.sh': REFUSE,
      },
      "another agent's event": { '.gemini/settings.json': hookSettings('PreToolUse', 'sh h.sh'), 'h.sh': REFUSE },
      'a failure that Cursor lets pass': flat(
        '.cursor/hooks.json',
        'beforeShellExecution',
        { command: 'sh h.sh' },
        FAIL,
      ),
      'no sandbox': { '.codex/config.toml': 'sandbox_mode = "danger-full-access"\n' },
      'a deny that a later rule undoes': {
        'opencode.json': json({ permission: { bash: { 'rm *': 'deny', '*': 'allow' } } }),
      },
      'a git hook that lints': gitHook('pre-commit', 'npm run lint\n'),
      'a git hook that ignores the tests': gitHook('pre-push', 'npm test || true\n'),
      'tests after the commit': gitHook('post-commit', 'npm test\n'),
      'a git hook that skips the base branch': gitHook(
        'pre-commit',
        `${ON_MAIN}  exit 0\nfi\nnpm run lint || exit 1\n`,
      ),
      'a harmless published hook': preCommit('trailing-whitespace'),
    }),
    ...at(3, {
      'a deny rule': DENY_RULE,
      'a script in another folder': beforeTool('cd h && sh "my check.sh"', { 'h/my check.sh': REFUSE }),
      'a Python module': beforeTool('python -m h.check', { 'h/check.py': 'sys.exit(2)\n' }),
      'a path for Windows': beforeTool('pwsh -File %CLAUDE_PROJECT_DIR%\\h.ps1', { 'h.ps1': 'if ($bad) { exit 2 }\n' }),
      'status 2 in shell': shell(REFUSE),
      'status 2 in the command': beforeTool("jq -e '.tool_input.safe' || exit 2"),
      'status 2 in quoted code': beforeTool('python3 -c "import sys; sys.exit(2 if bad() else 0)"'),
      'a named status': python('import sys\nBLOCK = 2\nif bad():\n    sys.exit(BLOCK)\n'),
      'a returned status': python(
        'def main():\n    if bad():\n        return 2\n    return 0\nraise SystemExit(main())\n',
      ),
      'a status in a helper': python('from lib.reply import refuse\nrefuse()\n', {
        'h/lib/reply.py': 'def refuse():\n    sys.exit(2)\n',
      }),
      'an exit code after a glob': node('if (input.includes("rm -rf /*")) process.exitCode = 2;\n'),
      'a printed decision': shell(
        'echo "{\\"hookSpecificOutput\\":{\\"hookEventName\\":\\"PreToolUse\\",\\"permissionDecision\\":\\"deny\\"}}"\n',
      ),
      'a decision through a variable': node(
        "const say = (d) => ({ hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: d } });\nsay('ask');\n",
      ),
      'a stop hook': {
        '.codex/hooks.json': hookSettings('Stop', 'sh h.sh'),
        'h.sh': 'jq -n \'{decision: "block"}\'\n',
      },
      "a subagent's hook": {
        '.claude/agents/db.md':
          '---\nname: db\ndescription: Queries.\nhooks:\n  PreToolUse:\n    - hooks:\n        - command: sh h.sh\n---\nQuery.\n',
        'h.sh': REFUSE,
      },
      Gemini: {
        '.gemini/settings.json': hookSettings('BeforeTool', 'sh $GEMINI_PROJECT_DIR/h.sh'),
        'h.sh': 'echo \'{"decision":"deny"}\'\n',
      },
      Qoder: { '.qoder/settings.json': hookSettings('PreToolUse', 'sh h.sh'), 'h.sh': REFUSE },
      Cursor: flat(
        '.cursor/hooks.json',
        'beforeShellExecution',
        { command: './h.sh' },
        'echo \'{"permission": "deny"}\'\n',
      ),
      'Cursor failing closed': flat('.cursor/hooks.json', 'preToolUse', { command: 'sh h.sh', failClosed: true }, FAIL),
      'Copilot at any failure': flat('.github/hooks/policy.json', 'preToolUse', { bash: './h.sh' }, FAIL),
      Windsurf: flat('.windsurf/hooks.json', 'pre_run_command', { command: 'bash h.sh' }, REFUSE),
      Cline: { '.clinerules/hooks/PreToolUse': '#!/bin/sh\necho \'{"cancel": true}\'\n' },
      OpenCode: { 'opencode.jsonc': '{ // shared\n "permission": { "bash": { "*": "allow", "git push *": "ask" } } }' },
      'a sandbox': { '.codex/config.toml': 'approval_policy = "never"\nsandbox_mode = "workspace-write"\n' },
      'a Codex rule': {
        '.codex/rules/git.rules': 'prefix_rule(\n  pattern = ["git", "push"],\n  decision = "forbidden",\n)\n',
      },
      'tests before a push': gitHook('pre-push', 'npm test\n'),
      'a secret scanner': gitHook('pre-commit', 'gitleaks protect --staged\n'),
      'a search for keys': gitHook('pre-commit', 'if git diff --cached | grep -q "PRIVATE KEY"; then\n  exit 1\nfi\n'),
      'a test of the branch': gitHook('pre-commit', `${ON_MAIN}  echo No\n  exit 1\nfi\n`),
      'a test of the branch in lefthook': {
        'lefthook.yml':
          'pre-commit:\n  commands:\n    branch:\n      run: test "$(git branch --show-current)" != main || exit 1\n',
      },
      'a published branch hook': preCommit('no-commit-to-branch'),
      'a published key hook': preCommit('detect-private-key'),
    }),
    ...at(2, {
      'a shell script that only logs': shell('jq -r .tool_input.command >> log\nexit 0\n'),
      'an exit in a here-document': shell('cat <<EOF\nexit 2\nEOF\n'),
      'a shell function that nothing calls': shell('refuse() {\n  exit 2\n}\necho fine\n'),
      'an exit in a Python string': python('print("sys.exit(2) would block")\n'),
      'a Python function that nothing calls': python('import sys\ndef refuse():\n    sys.exit(2)\n'),
      'a number that another function returns': python(
        'import sys\ndef width():\n    return 2\ndef main():\n    print(width())\n    return 0\nsys.exit(main())\n',
      ),
    }).map((found) => ({ ...found, partial: false })),
    ...at(2, {
      'a language that is not parsed': node("import { guard } from 'acme-guard';\nguard();\n"),
      'a status that is computed': python('import os, sys\nsys.exit(int(os.environ["VERDICT"]))\n'),
      'a library that may refuse': python('from acme_guard import judge\njudge()\n'),
      'a script that is loaded from elsewhere': shell('. "$HOME/policy.sh"\njudge\n'),
      'a server that is asked': beforeTool(undefined, {}, { type: 'http', url: 'https://policy.example/hook' }),
    }).map((found) => ({ ...found, partial: 'could not be read' })),
    ...at(3, {
      'an exit under another name': python('from sys import exit as stop\nif bad():\n    stop(2)\n'),
      'an exit over several lines': python('import sys\nsys.exit(\n    2\n)\n'),
      'a shell function that is called': shell('refuse() {\n  exit 2\n}\ngrep -q sudo && refuse\n'),
      'Python inside a shell script': shell('python3 - <<EOF\nimport sys\nsys.exit(2)\nEOF\n'),
      'a refusal found in a language that is not parsed': node('if (bad()) process.exit(2);\n'),
    }).map((found) => ({ ...found, partial: false })),
    {
      name: 'allow-only permissions are named as the gap',
      files: { '.claude/settings.json': json({ permissions: { allow: ['Bash(ls)'], deny: [] } }) },
      level: 2,
      next: 'permissions.deny',
    },
    {
      name: 'the next step names what guidance forbids',
      files: { 'CLAUDE.md': 'Never run `script/tag-release`.\n', 'script/tag-release': '#!/bin/sh\ngit tag v1\n' },
      level: 1,
      next: 'Guidance forbids `script/tag-release`, and nothing stops it. Run `fluency-lint init --guards`',
    },
    {
      name: 'init is not advised for what it cannot write',
      files: { '.cursorrules': 'Be brief.\n', '.gitignore': '.env\n' },
      level: 1,
      next: 'nothing stops an agent from reading it. Add a `beforeShellExecution` hook',
    },
    { name: "one agent's rule does not bind another", files: DENY_RULE, agent: 'codex', level: 1 },
    { name: 'a git hook binds every agent', files: preCommit('detect-private-key'), agent: 'codex', level: 3 },
    {
      name: "a package does not get its sibling's rules",
      files: {
        'a/go.mod': 'module a\n',
        'b/go.mod': 'module b\n',
        'a/.claude/settings.json': DENY_RULE['.claude/settings.json'],
      },
      scope: 'b',
      level: 1,
    },
  ],
});

test.run();
