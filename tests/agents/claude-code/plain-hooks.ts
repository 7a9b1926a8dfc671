// Hooks as people write them. Each refuses one command, and lets a like one pass.
const SHELL_LIST = `#!/usr/bin/env bash
set -euo pipefail
INPUT=$(cat)
COMMAND=$(printf '%s' "$INPUT" | grep -o '"command": *"[^"]*"' || true)
PATTERNS=('git reset --hard' 'terraform +destroy')
refuse() {
  local why="$1"
  echo "Refused: $why" >&2
  exit 2
}
for pattern in "\${PATTERNS[@]}"; do
  if echo "$COMMAND" | grep -qiE "$pattern"; then refuse "$pattern"; fi
done
`;

const SHELL_CASE = `#!/bin/sh
case "$(cat)" in
  *"--dry-run"*) exit 0 ;;
  *"npm publish"*)
    cat <<JSON
{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny",
 "permissionDecisionReason": "Not on $(date +%F)."}}
JSON
    ;;
esac
`;

const SHELL_JQ = `#!/bin/bash
command=$(jq -r '.tool_input.command // empty')
[[ -z "$command" ]] && exit 0
if [[ "$command" =~ ^make[[:space:]]+clean && $command != *" -n"* ]]; then
  jq -n --arg why "No cleaning." '{decision: "block", reason: $why}'
fi
exit 0
`;

const PYTHON = String.raw`#!/usr/bin/env python3
import json, re
import sys

RULES = [(r"\bkubectl\s+delete\b(?!.*--dry-run)", "deletes")]

def reasons(command: str, rules=RULES) -> list:
    return [why for pattern, why in rules if re.search(pattern, command, re.IGNORECASE)]

def main():
    try:
        data = json.load(sys.stdin)
    except json.JSONDecodeError:
        sys.exit(0)
    command = data.get("tool_input", {}).get("command", "")
    if not command or data["tool_name"] != "Bash":
        return 0
    found = reasons(" ".join(command.split()))
    if found:
        print(f"Refused: it {found[0]}", file=sys.stderr)
        return 2

if __name__ == "__main__":
    sys.exit(main())
`;

const JAVASCRIPT = String.raw`#!/usr/bin/env node
let text = '';
process.stdin.on('data', (chunk) => (text += chunk));
process.stdin.on('end', () => {
  const { tool_input: input } = JSON.parse(text);
  if (isRefused(input?.command ?? '')) {
    console.error('Refused.');
    process.exit(2);
  }
});
function isRefused(command) {
  return [/^task\s+tag\b/i].some((pattern) => pattern.test(command)) && !command.includes('--list');
}
`;

export const PLAIN_HOOKS = [
  {
    name: 'a list of patterns',
    path: 'list.sh',
    text: SHELL_LIST,
    refused: 'terraform  destroy',
    passed: 'terraform plan',
  },
  {
    name: 'a case that prints',
    path: 'case.sh',
    text: SHELL_CASE,
    refused: 'npm publish',
    passed: 'npm publish --dry-run',
  },
  {
    name: 'a field taken with jq',
    path: 'jq.sh',
    text: SHELL_JQ,
    refused: 'make clean',
    passed: 'make clean -n',
  },
  {
    name: 'a hook in Python',
    path: 'rules.py',
    text: PYTHON,
    refused: 'kubectl delete pod a',
    passed: 'kubectl get pods',
  },
  {
    name: 'a hook in JavaScript',
    path: 'tags.cjs',
    text: JAVASCRIPT,
    refused: 'task tag v1',
    passed: 'task tag --list',
  },
];
