import type { Resolution, ToolRun } from '../catalog/runners/types.js';
import { layerNamedBy } from '../catalog/tests/layers.js';
import { unique } from '../collections.js';
import type { Facts } from '../facts/types.js';
import { isStatic } from '../facts/validation/runs.js';
import type { GuardDecisionRecord } from '../model/observations.js';
import type { Layer } from '../model/taxonomy.js';

/** What a command line comes to in this repository. */
export interface Meaning extends Resolution {
  /** The runs that validate something. */
  checks: readonly ToolRun[];
  layers: readonly Layer[];
  /** Each of its checks is one that the repository offers as quick. */
  quick: boolean;
  operation?: GuardDecisionRecord['operation'];
}

const OPERATIONS = ['publish', 'deploy', 'destroy'] as const;

export const callOf = ({ argv, directory }: Pick<ToolRun, 'argv' | 'directory'>): string =>
  [directory, ...argv].join('\0');

/** `facts` describe the whole repository, so that nothing which the command reaches is hidden by a scope. */
export function createInterpreter({ graph, validation }: Facts): (text: string, directory: string) => Meaning {
  const knownLayers = new Map(validation.runs.toReversed().map((run) => [callOf(run), run.layer]));
  const quickCalls = new Set(validation.quick.map(callOf));

  function layerOf(run: ToolRun): Layer {
    if (isStatic(run) && !run.effects.includes('test')) return 'static';
    return knownLayers.get(callOf(run)) ?? run.layer ?? layerNamedBy(run.argv.slice(1).join(' ')) ?? 'unit';
  }

  return (text, directory) => {
    const resolution = graph.follow({ text, directory, location: { path: '.', line: 1 }, errexit: false });
    const checks = resolution.runs.filter((run) => validation.isReal(run));
    return {
      ...resolution,
      checks,
      layers: unique(checks.map(layerOf)),
      quick: checks.length > 0 && checks.every((run) => quickCalls.has(callOf(run))),
      operation: OPERATIONS.find((effect) => resolution.runs.some(({ effects }) => effects.includes(effect))),
    };
  };
}
