import type { SubmetricOutcome } from '../model/outcomes.js';
import type { Policy } from '../model/policy.js';
import type { Level } from '../model/taxonomy.js';
import { mean, sum } from '../numbers.js';

const POINTS_PER_LEVEL = 25;

export function weightedMean(items: readonly { id: string; value: number }[], weights: Policy['weights']): number {
  const listed = items.flatMap(({ id }) => weights[id] ?? []);
  const usual = listed.length > 0 ? mean(listed) : 1;
  const weightOf = (id: string) => weights[id] ?? usual;
  const total = sum(items.map(({ id }) => weightOf(id)));
  return total === 0 ? 0 : sum(items.map(({ id, value }) => weightOf(id) * value)) / total;
}

export function meanPoints(submetrics: readonly SubmetricOutcome[], weights: Policy['weights']): number {
  const rated = submetrics.flatMap(({ id, level }) =>
    level === null ? [] : { id, value: (level - 1) * POINTS_PER_LEVEL },
  );
  return weightedMean(rated, weights);
}

export function ladderLevelOf(score: number, thresholds: Policy['thresholds']): Level {
  return ([5, 4, 3, 2] as const).find((level) => score >= thresholds[level]) ?? 1;
}
