// How a guard, or a pointer to shared instructions, is written for an agent.
import type { Limit } from '../../../model/guards.js';
import type { Files } from '../../../syntax/files.js';

/** Something to add to a file, unless it is there. `blank` is what a new file starts as. */
export type Addition = { path: string; blank?: string } & (
  | /** An item for the list at these keys of a JSON document. */
  { keys: readonly string[]; item: unknown }
  | { line: string }
);

export interface Writer {
  /** Its guards are rules, and need no script. */
  hasRules?: boolean;
  /** Empty when the agent has no way to say it. The words and the path of a limit hold nothing that needs quoting. */
  guard(limit: Limit): Addition[];
  /** What makes it load the shared instructions at `path`. */
  pointer?(path: string, files: Files): Addition[];
  /** What a person must do before the guards hold. */
  thenDo?: string;
}

/** For an agent that takes no rules from a repository. The fields in braces are its own words. */
const HOOK_SCRIPT = String.raw`#!/bin/sh
# Holds back the calls that are listed at the end. The agent gives each call as JSON on standard input.
call=$(cat)

# Each takes an extended regular expression.
has() { printf '%s\n' "$call" | grep -qE "$1"; }
runs() { has '(command\\?": ?\\?"|[;&|(] *|\\n *)'"$1"'([ ;&|)"\\]|$)'; }
names() { has 'path\\?": ?\\?"([^"]*/)?'"$1"'[/"\\]'; }
reads() { has '"{{read}}"' && names "$1" || runs "(cat|head|tail|less|grep|sed)( [^;&|\"]*)?[ /]$1"; }
edits() { has '"{{edit}}"' && names "$1"; }

answer() {
  printf '{"{{decision}}": "%s", "{{reason}}": "%s"}\n' "$1" "$2"
  exit 0
}
deny() { answer deny 'This repository does not let an agent do that.'; }
ask() { answer {{ask}} 'This repository wants a person to agree to that.'; }

`;

type HookFields = Record<'read' | 'edit' | 'decision' | 'reason' | 'ask', string>;

const TESTS = { shell: 'runs', read: 'reads', edit: 'edits' };

export function hookLine(path: string, fields: HookFields, limit: Limit): Addition {
  const literally = (text: string) => text.replace(/[.+]/g, '\\$&');
  const later = limit.tool === 'shell' && limit.flag ? ` [^;&|"]* ${literally(limit.flag)}` : '';
  const pattern = literally(limit.tool === 'shell' ? limit.prefix : limit.path) + later;
  return {
    path,
    blank: HOOK_SCRIPT.replace(/\{\{(\w+)\}\}/g, (_, field: keyof HookFields) => fields[field]),
    line: `if ${TESTS[limit.tool]} '${pattern}'; then ${limit.decision}; fi`,
  };
}
