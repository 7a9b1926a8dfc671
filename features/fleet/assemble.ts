import { compareText, groupBy, uniqueBy } from '../../core/collections.js';
import type { Fleet, FleetFix, RepositoryRow } from '../../core/model/overview.js';
import { roundToTenth, sum } from '../../core/numbers.js';
import { VERSION } from '../../core/version.js';
import { rulesAcross } from './by-rule.js';

export function errorRow(name: string, error: string): RepositoryRow {
  const findings = { error: 0, warn: 0, info: 0 };
  return {
    name,
    error,
    score: null,
    level: null,
    capabilities: [],
    blockers: [],
    findings,
    suppressed: 0,
    steps: [],
    failures: [],
  };
}

/** Every figure follows from the rows alone, in whatever order they come, so merged shards equal one run. */
export function assembleFleet(
  rows: readonly RepositoryRow[],
  { agent, overrides, shard, records }: Pick<Fleet, 'agent' | 'overrides' | 'shard' | 'records'>,
): Fleet {
  const repos = rows.toSorted((a, b) => compareText(a.name, b.name));
  const scores = repos.flatMap(({ score }) => score ?? []);
  const errors = repos.filter(({ error }) => error !== null).length;
  const meanScore = scores.length > 0 ? roundToTenth(sum(scores) / scores.length) : null;
  const rules = rulesAcross(repos);
  return {
    schemaVersion: 1,
    toolVersion: VERSION,
    ...(agent !== undefined && { agent }),
    ...(shard && { shard }),
    ...(records && { records }),
    summary: { scanned: repos.length - errors, errors, meanScore },
    repos,
    fixes: fixesAcross(repos, scores.length),
    ...(rules && { rules }),
    overrides,
  };
}

function fixesAcross(repos: readonly RepositoryRow[], scored: number): FleetFix[] {
  const steps = repos
    .flatMap(({ name, steps }) => uniqueBy(steps, ({ ruleId }) => ruleId).map((step) => ({ ...step, repo: name })))
    .sort((a, b) => b.points - a.points);
  const fixes = [...groupBy(steps, ({ ruleId }) => ruleId).values()].map((group) => {
    const wordings = [...groupBy(group, ({ message }) => message).values()];
    const [{ ruleId, submetric, title, repo, message }] = wordings.sort((a, b) => b.length - a.length)[0] ?? group;
    const total = sum(group.map(({ points }) => points));
    const fix: FleetFix = {
      ruleId,
      submetric,
      title,
      points: roundToTenth(total / Math.max(1, scored)),
      repos: group.map((step) => step.repo),
      unblocks: group.filter(({ lifts }) => lifts.length > 0).length,
      example: { repo, message },
    };
    return { fix, total };
  });
  return fixes.sort((a, b) => b.total - a.total || compareText(a.fix.submetric, b.fix.submetric)).map(({ fix }) => fix);
}
