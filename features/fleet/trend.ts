// What has changed since earlier runs. Only repositories that two runs both scanned are compared, so that one which
// joins, leaves or fails to clone is no progress.
import { uniqueBy } from '../../core/collections.js';
import { UsageError } from '../../core/errors.js';
import type { Fleet, FleetTrend, RepositoryRow } from '../../core/model/overview.js';
import { roundToTenth, sum } from '../../core/numbers.js';
import { readFleet } from './fleet-file.js';

export interface EarlierFleet {
  label: string;
  fleet: Fleet;
}

export function readEarlier(file: string, label: string): EarlierFleet {
  const fleet = readFleet(file, `--history ${file}`);
  if (fleet.shard) throw new UsageError(`--history ${file}: It is one shard. Give the JSON that --merge wrote.`);
  return { label, fleet };
}

export function requireSameAgent(history: readonly EarlierFleet[], agent: string | undefined): void {
  const other = history.find(({ fleet }) => fleet.agent !== agent);
  if (other)
    throw new UsageError(
      `--history: ${other.label} scores for ${other.fleet.agent ?? 'every agent'}, unlike this run.`,
    );
}

function pairsOf(before: Fleet, after: Fleet): [RepositoryRow, RepositoryRow][] {
  const earlier = new Map(before.repos.filter(({ error }) => error === null).map((row) => [row.name, row]));
  return after.repos.flatMap((row) => {
    const was = row.error === null && earlier.get(row.name);
    return was ? [[was, row]] : [];
  });
}

function scoreChanges(before: Fleet, after: Fleet): FleetTrend['repos'] {
  return pairsOf(before, after).flatMap(([was, { name, score, level }]) =>
    was.score === null || score === null
      ? []
      : { name, change: roundToTenth(score - was.score), fromLevel: was.level, toLevel: level },
  );
}

function ruleChanges(before: Fleet, after: Fleet): FleetTrend['rules'] {
  const pairs = pairsOf(before, after).filter((rows) => rows.every(({ rules }) => rules));
  const stateOf = ({ rules }: RepositoryRow, id: string) => {
    const tally = rules?.find(({ ruleId }) => ruleId === id);
    if (!tally) return 'clear';
    return tally.undecided ? 'undecided' : 'failing';
  };
  const moved = (id: string, from: string, to: string) =>
    pairs.filter(([was, is]) => stateOf(was, id) === from && stateOf(is, id) === to).map(([{ name }]) => name);
  return uniqueBy([...(after.rules ?? []), ...(before.rules ?? [])], ({ ruleId }) => ruleId)
    .map(({ ruleId, severity }) => ({
      ruleId,
      severity,
      new: moved(ruleId, 'clear', 'failing'),
      gone: moved(ruleId, 'failing', 'clear'),
    }))
    .filter((rule) => rule.new.length + rule.gone.length > 0);
}

/** `history` is oldest first. */
export function withTrend(fleet: Fleet, history: readonly EarlierFleet[]): Fleet {
  const last = history.at(-1);
  if (!last) return fleet;
  const runs = history.map(({ label, fleet: earlier }) => {
    const changes = scoreChanges(earlier, fleet).map(({ change }) => change);
    return {
      label,
      scanned: earlier.summary.scanned,
      meanScore: earlier.summary.meanScore,
      compared: changes.length,
      change: changes.length > 0 ? roundToTenth(sum(changes) / changes.length) : null,
      judgedAlike:
        earlier.toolVersion === fleet.toolVersion &&
        JSON.stringify([earlier.overrides, earlier.records]) === JSON.stringify([fleet.overrides, fleet.records]),
    };
  });
  return { ...fleet, trend: { runs, repos: scoreChanges(last.fleet, fleet), rules: ruleChanges(last.fleet, fleet) } };
}
