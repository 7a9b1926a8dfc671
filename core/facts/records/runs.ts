import { groupBy, once } from '../../collections.js';
import type { Evidence } from '../../model/evidence.js';
import { type CheckRunRecord, type Observations, recordsOf, type TestReportRecord } from '../../observed/types.js';
import { countOf, excerpt } from '../../text.js';
import type { Facts } from '../types.js';
import { isCheckOf } from './check-names.js';
import { citeLatest, citeRecord, durationOf, isAfter } from './cite.js';
import type { Records, Timing } from './types.js';

type Run = CheckRunRecord | TestReportRecord;

const named = ({ command }: CheckRunRecord): string => `\`${excerpt(command, 60)}\``;
const layersOf = (run: Run) => (run.kind === 'check-run' ? run.layers : [run.layer]);
const keyOf = (run: Run) => `${run.directory} ${run.kind === 'check-run' ? run.command : `${run.source} ${run.layer}`}`;

const hasPassed = (run: Run): boolean =>
  run.kind === 'check-run' ? run.result === 'passed' : run.failures === 0 && run.tests > run.skipped;

const hasFailed = (run: Run): boolean =>
  run.kind === 'check-run' ? run.result === 'failed' && !run.duringWork : run.failures > 0;

function claimOf(run: Run): string {
  const time = run.seconds === undefined ? '' : ` in ${durationOf(run.seconds)}`;
  if (run.kind === 'test-report') {
    const outcome = run.failures > 0 ? `${run.failures} failed` : 'none failed';
    return `Of ${countOf(run.tests - run.skipped, `${run.layer} test`)} that ran${time}, ${outcome}`;
  }
  if (run.result === 'timed-out') return `${named(run)} was stopped after ${durationOf(run.seconds ?? 0)}`;
  return `${named(run)} ${run.result}${time}`;
}

/** A later run of a whole suite that passed answers an earlier report of its failure. */
function isAnswered(failure: Run, runs: readonly CheckRunRecord[]): boolean {
  if (failure.kind !== 'test-report') return false;
  const covers = (run: CheckRunRecord) =>
    run.layers.includes(failure.layer) && run.directory === (failure.directory ?? '');
  return runs.some((run) => hasPassed(run) && !run.duringWork && covers(run) && isAfter(run, failure));
}

/** The best time of each command, since a single slow run may have waited for a person or a busy machine. */
function commandTimings(runs: readonly CheckRunRecord[]): Timing[] {
  const timed = runs.filter(
    ({ result, seconds, layers }) =>
      seconds !== undefined && layers.length > 0 && (result === 'passed' || result === 'timed-out'),
  );
  return [...groupBy(timed, keyOf).values()].map((group) => {
    const finished = group.filter(hasPassed).sort((a, b) => (a.seconds ?? 0) - (b.seconds ?? 0));
    const run = finished[0] ?? group.at(-1) ?? group[0];
    const evidence = [citeRecord(run, claimOf(run))];
    return {
      name: named(run),
      seconds: run.seconds ?? 0,
      finished: hasPassed(run),
      quick: run.quick === true,
      evidence,
    };
  });
}

/** A report may hold only a part of its suite, so it can show the unit tests to be slow, and never to be quick. */
function suiteTimings(reports: readonly Run[], { validation }: Facts): Timing[] {
  const units = reports.filter((run) => run.kind === 'test-report' && run.layer === 'unit');
  const [longest] = units.sort((a, b) => (b.seconds ?? 0) - (a.seconds ?? 0));
  if (!longest?.seconds) return [];
  const quick = validation.quick.some((run) => run.layer === 'unit' && !validation.focused.includes(run));
  const evidence = [citeRecord(longest, claimOf(longest))];
  return quick ? [{ name: 'The unit suite', seconds: longest.seconds, finished: false, quick, evidence }] : [];
}

function lintOnHost(observations: Observations): Evidence[] {
  const linted = recordsOf(observations, 'pull-request').filter(({ checks }) =>
    checks.some(({ name, result }) => result === 'passed' && isCheckOf('rule', name)),
  );
  return citeLatest(linted.slice(-1), ({ number }) => `Static checks passed on #${number}`);
}

type RunRecords = Pick<Records, 'passes' | 'failures' | 'layerRuns' | 'timings' | 'cacheHits'>;

export function runRecords(observations: Observations, facts: Facts): RunRecords {
  const runs = recordsOf(observations, 'check-run');
  const latest = once(() => {
    const decided = [...runs, ...recordsOf(observations, 'test-report')].filter(
      (run) => hasPassed(run) || hasFailed(run),
    );
    const groups = groupBy(decided, (run) => `${keyOf(run)} ${run.kind === 'check-run' && run.duringWork}`);
    return [...groups.values()].map((group) => group.at(-1) ?? group[0]);
  });
  const failing = once(() => latest().filter((run) => hasFailed(run) && !isAnswered(run, runs)));
  const passing = () => latest().filter((run) => hasPassed(run) && layersOf(run).length > 0);

  return {
    passes: () => citeLatest(passing(), claimOf),
    failures: () =>
      failing().map((run) => ({
        name: run.kind === 'check-run' ? run.command : run.source,
        ofTests: layersOf(run).some((layer) => layer !== 'static'),
        evidence: [citeRecord(run, claimOf(run))],
      })),
    layerRuns(layer) {
      const covers = (run: Run) => layersOf(run).includes(layer);
      const shown = passing().filter((run) => covers(run) && (layer === 'static' || run.kind === 'test-report'));
      if (failing().some(covers)) return [];
      return shown.length === 0 && layer === 'static' ? lintOnHost(observations) : citeLatest(shown.slice(-1), claimOf);
    },
    timings() {
      const ofSuite = runs.some((run) => run.layers.includes('unit') && hasPassed(run) && run.seconds !== undefined)
        ? []
        : suiteTimings(latest(), facts);
      return [...commandTimings(runs), ...ofSuite].sort((a, b) => a.seconds - b.seconds);
    },
    cacheHits: () =>
      citeLatest(
        runs.filter((run) => run.cached && hasPassed(run)),
        (run) => `${named(run)} reused a cache or a warm process`,
      ),
  };
}
