// What only the surrounding commands can tell about a tool.

import { parseLeading } from '../../syntax/shell/arguments.js';
import type { Reached } from './reach.js';
import type { ShellCall } from './shell/state.js';
import type { Placement, ToolCall } from './trace.js';

const SHOWS_CHANGES = new Set(['status', 'diff', 'diff-index', 'diff-files']);

const gitCommandOf = ({ argv }: ToolCall) =>
  argv[0] === 'git' ? parseLeading(argv.slice(1), ['-C', '-c']).operands : [];

function showsUncommittedChanges(run: ToolCall): boolean {
  const [subcommand = '', ...args] = gitCommandOf(run);
  const comparesCommits = args.some((arg) =>
    /^$|\.\.|\$|^origin\/|^HEAD[~^]|^--(?:cached|staged|diff-filter)/.test(arg),
  );
  const listsChanges = subcommand === 'ls-files' && args.some((arg) => arg === '--modified' || arg === '-m');
  return (SHOWS_CHANGES.has(subcommand) || listsChanges) && !comparesCommits && !run.argv.includes('-C');
}

const withoutDriftCheck = (run: ToolCall): ToolCall =>
  run.argv[0] === 'git' ? { ...run, effects: run.effects.filter((effect) => effect !== 'drift-check') } : run;

/** A tool whose output the script tests can fail it, whatever its own exit status. */
function judged(run: ToolCall): ToolCall {
  const isDriftCheck = showsUncommittedChanges(run) && !run.effects.includes('drift-check');
  return { ...run, advisory: undefined, effects: isDriftCheck ? [...run.effects, 'drift-check'] : run.effects };
}

/** What a piece of shell text makes of the program that it starts, by what it does with the outcome. */
export function adjustmentFor(call: ShellCall): Placement['adjust'] {
  if (call.asked) return withoutDriftCheck;
  return call.judged && !call.mask ? judged : undefined;
}

const recordsOrReleases = (run: ToolCall) =>
  run.effects.includes('publish') || ['commit', 'tag', 'push'].includes(gitCommandOf(run)[0] ?? '');

/** Looking for changes before a commit or a release checks no rule. */
export function withoutReleaseGuards(runs: Reached['runs']): Reached['runs'] {
  const last = runs.findLastIndex(({ call }) => recordsOrReleases(call));
  return runs.map((run, index) => (index < last ? { ...run, call: withoutDriftCheck(run.call) } : run));
}
