import {
  type CheckRunRecord,
  citeLatest,
  citeRecord,
  type Evidence,
  type Facts,
  isAfter,
  isCheckOf,
  type Layer,
} from '../../../core/unstable.js';
import { claimOf, hasFailed, hasPassed, latestRuns, layersOf, type Run } from '../shared/recorded-runs.js';

/** A later run of a whole suite that passed answers an earlier report of its failure. */
function isAnswered(failure: Run, runs: readonly CheckRunRecord[]): boolean {
  if (failure.kind !== 'test-report') return false;
  const covers = (run: CheckRunRecord) =>
    run.layers.includes(failure.layer) && run.directory === (failure.directory ?? '');
  return runs.some((run) => hasPassed(run) && !run.duringWork && covers(run) && isAfter(run, failure));
}

const failing = (facts: Facts): Run[] =>
  latestRuns(facts).filter((run) => hasFailed(run) && !isAnswered(run, facts.records.of('check-run')));

const passing = (facts: Facts): Run[] => latestRuns(facts).filter((run) => hasPassed(run) && layersOf(run).length > 0);

/** Checks and suites whose latest run passed. */
export const passesOf = (facts: Facts): Evidence[] => citeLatest(passing(facts), claimOf);

/** Commands and test reports whose latest run failed. */
export const failuresOf = (facts: Facts) =>
  failing(facts).map((run) => ({
    name: run.kind === 'check-run' ? run.command : run.source,
    ofTests: layersOf(run).some((layer) => layer !== 'static'),
    evidence: [citeRecord(run, claimOf(run))],
  }));

function lintOnHost({ records }: Facts): Evidence[] {
  const linted = records
    .of('pull-request')
    .filter(({ checks }) => checks.some(({ name, result }) => result === 'passed' && isCheckOf('rule', name)));
  return citeLatest(linted.slice(-1), ({ number }) => `Static checks passed on #${number}`);
}

/** A test report shows the layer passing. For static checks, which write none, any passing run does. */
export function layerRunsOf(layer: Layer, facts: Facts): Evidence[] {
  const covers = (run: Run) => layersOf(run).includes(layer);
  if (failing(facts).some(covers)) return [];
  const shown = passing(facts).filter((run) => covers(run) && (layer === 'static' || run.kind === 'test-report'));
  return shown.length === 0 && layer === 'static' ? lintOnHost(facts) : citeLatest(shown.slice(-1), claimOf);
}
