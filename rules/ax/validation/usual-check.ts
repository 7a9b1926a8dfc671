import type { Facts, Resolution, ToolRun } from '../../../core/unstable.js';
import { foldersAbove, realCheckIn } from '../shared/real-checks.js';

const isWhole = ({ looseEnds }: Resolution): boolean => looseEnds.every(({ kind }) => kind === 'opaque');

/**
 * A check that a usual command runs above one of the files. It follows one likely command at a time, since following
 * them all costs more than the rest of a task's analysis.
 */
export function usualCheckFor(paths: readonly string[], facts: Facts): ToolRun | undefined {
  const folders = foldersAbove(paths);
  for (const step of folders.flatMap((folder) => facts.impact.usualChecksIn(folder))) {
    const resolution = facts.graph.follow(step);
    const check = isWhole(resolution) ? realCheckIn(resolution, folders, facts) : undefined;
    if (check) return check;
  }
  return undefined;
}
