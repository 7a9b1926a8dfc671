// It takes no rules from a repository, so the guards are lines in a hook.
import type { Limit } from '../../../model/guards.js';
import { literally, type Writer } from '../formats/additions.js';

const SCRIPT = '.github/hooks/guards.sh';
const HOOK = {
  path: '.github/hooks/guards.json',
  blank: '{\n  "version": 1\n}\n',
  keys: ['hooks', 'preToolUse'],
  item: { type: 'command', bash: `sh ${SCRIPT}`, cwd: '.' },
};
const TESTS = { shell: 'runs', read: 'reads', edit: 'edits' };

const HOOK_SCRIPT = String.raw`#!/bin/sh
# Holds back the calls that are listed at the end. The agent gives each call as JSON on standard input.
call=$(cat)

# Each takes an extended regular expression.
has() { printf '%s\n' "$call" | grep -qE "$1"; }
runs() { has '(command\\?": ?\\?"|[;&|(] *|\\n *)'"$1"'([ ;&|)"\\]|$)'; }
names() { has 'path\\?": ?\\?"([^"]*/)?'"$1"'[/"\\]'; }
reads() { has '"view"' && names "$1" || runs "(cat|head|tail|less|grep|sed)( [^;&|\"]*)?[ /]$1"; }
edits() { has '"(create|edit)"' && names "$1"; }

answer() {
  printf '{"permissionDecision": "%s", "permissionDecisionReason": "%s"}\n' "$1" "$2"
  exit 0
}
deny() { answer deny 'This repository does not let an agent do that.'; }
ask() { answer ask 'This repository wants a person to agree to that.'; }

`;

function lineFor(limit: Limit): string {
  const later = limit.tool === 'shell' && limit.flag ? ` [^;&|"]* ${literally(limit.flag)}` : '';
  const pattern = literally(limit.tool === 'shell' ? limit.prefix : limit.path) + later;
  return `if ${TESTS[limit.tool]} '${pattern}'; then ${limit.decision}; fi`;
}

export const writer: Writer = {
  guard: (limit) => [{ path: SCRIPT, blank: HOOK_SCRIPT, line: lineFor(limit) }, HOOK],
  thenDo: 'GitHub Copilot runs the hook only in a trusted folder, and not on Windows.',
};
