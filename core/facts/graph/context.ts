// What only the surrounding commands can tell about a tool.
import { parseLeading } from '../../catalog/runners/arguments.js';
import type { ShellCall } from './shell/state.js';
import type { Trace, TracedRun } from './trace.js';

const SHOWS_CHANGES = new Set(['status', 'diff', 'diff-index', 'diff-files']);

const gitCommandOf = ({ argv }: TracedRun) =>
  argv[0] === 'git' ? parseLeading(argv.slice(1), ['-C', '-c']).operands : [];

function showsUncommittedChanges(run: TracedRun): boolean {
  const [subcommand = '', ...args] = gitCommandOf(run);
  const comparesCommits = args.some((arg) =>
    /^$|\.\.|\$|^origin\/|^HEAD[~^]|^--(?:cached|staged|diff-filter)/.test(arg),
  );
  const listsChanges = subcommand === 'ls-files' && args.some((arg) => arg === '--modified' || arg === '-m');
  return (SHOWS_CHANGES.has(subcommand) || listsChanges) && !comparesCommits && !run.argv.includes('-C');
}

const withoutDriftCheck = (run: TracedRun): TracedRun =>
  run.argv[0] === 'git' ? { ...run, effects: run.effects.filter((effect) => effect !== 'drift-check') } : run;

/** A tool whose output the script tests can fail it, whatever its own exit status. */
function judged(run: TracedRun): TracedRun {
  const isDriftCheck = showsUncommittedChanges(run) && !run.effects.includes('drift-check');
  return { ...run, advisory: undefined, effects: isDriftCheck ? [...run.effects, 'drift-check'] : run.effects };
}

/** Adjusts the verdict on the program that a piece of shell text starts, by what the text does with the outcome. */
export function inContext(trace: Trace, call: ShellCall): Trace {
  const isTested = call.judged && !call.mask;
  if (!call.asked && !isTested) return trace;
  const adjust = call.asked ? withoutDriftCheck : judged;
  return { ...trace, runs: trace.runs.map((run) => (run.chain.length > 0 ? run : adjust(run))) };
}

const recordsOrReleases = (run: TracedRun) =>
  run.effects.includes('publish') || ['commit', 'tag', 'push'].includes(gitCommandOf(run)[0] ?? '');

/** Looking for changes before a commit or a release checks no rule. */
export function withoutReleaseGuards(runs: readonly TracedRun[]): readonly TracedRun[] {
  const last = runs.findLastIndex(recordsOrReleases);
  return runs.map((run, index) => (index < last ? withoutDriftCheck(run) : run));
}
