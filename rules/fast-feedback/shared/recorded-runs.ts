import {
  type CheckRunRecord,
  countOf,
  durationOf,
  excerpt,
  type Facts,
  groupBy,
  type TestReportRecord,
} from '../../../core/unstable.js';

export type Run = CheckRunRecord | TestReportRecord;

export const named = ({ command }: CheckRunRecord): string => `\`${excerpt(command, 60)}\``;
export const layersOf = (run: Run) => (run.kind === 'check-run' ? run.layers : [run.layer]);
export const keyOf = (run: Run) =>
  `${run.directory} ${run.kind === 'check-run' ? run.command : `${run.source} ${run.layer}`}`;

export const hasPassed = (run: Run): boolean =>
  run.kind === 'check-run' ? run.result === 'passed' : run.failures === 0 && run.tests > run.skipped;

export const hasFailed = (run: Run): boolean =>
  run.kind === 'check-run' ? run.result === 'failed' && !run.duringWork : run.failures > 0;

export function claimOf(run: Run): string {
  const time = run.seconds === undefined ? '' : ` in ${durationOf(run.seconds)}`;
  if (run.kind === 'test-report') {
    const outcome = run.failures > 0 ? `${run.failures} failed` : 'none failed';
    return `Of ${countOf(run.tests - run.skipped, `${run.layer} test`)} that ran${time}, ${outcome}`;
  }
  if (run.result === 'timed-out') return `${named(run)} was stopped after ${durationOf(run.seconds ?? 0)}`;
  return `${named(run)} ${run.result}${time}`;
}

/** The latest run of each command and suite that passed or failed. */
export function latestRuns({ records }: Facts): Run[] {
  const decided = [...records.of('check-run'), ...records.of('test-report')].filter(
    (run) => hasPassed(run) || hasFailed(run),
  );
  const groups = groupBy(decided, (run) => `${keyOf(run)} ${run.kind === 'check-run' && run.duringWork}`);
  return [...groups.values()].map((group) => group.at(-1) ?? group[0]);
}
