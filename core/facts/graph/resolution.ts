import type { LooseEnd, Mask, Resolution, ToolRun } from '../../catalog/runners/types.js';
import { failureStatusOf } from '../../catalog/tools/statuses.js';
import type { ChainLink, Location } from '../../model/evidence.js';
import type { Files } from '../../syntax/files.js';
import { withoutReleaseGuards } from './context.js';
import { chainTo, type Reached, type Way } from './reach.js';

/** A mask for some statuses holds only if the tool's failure ends in one of them. */
function maskOn(tool: string, { mask, last }: Way): Mask | undefined {
  if (!mask?.statuses) return mask;
  const status = failureStatusOf(
    tool,
    chainTo(last, []).map(({ text }) => text),
  );
  return status !== undefined && mask.statuses.includes(status) ? mask : undefined;
}

/** What a command that stands at `start` reaches. */
export function resolutionOf(reached: Reached, start: Location, via: readonly ChainLink[], files: Files): Resolution {
  const locationOf = ({ last }: Way): Location => {
    const { path, line } = last?.link ?? start;
    return { path, line };
  };

  const looseEnds = reached.ends.map(({ end: { limit, ...end }, way }): LooseEnd => {
    const location = locationOf(way);
    const message = `A command here was not followed to its end: ${limit}.`;
    if (limit) files.diagnose({ kind: 'unreadable', ...location, message });
    return { ...end, location, chain: chainTo(way.last, via) };
  });
  const runs = withoutReleaseGuards(reached.runs).map(({ call, way }): ToolRun => {
    const { grade, conditional, doubtful, keptTo } = way;
    const mask = maskOn(call.tool, way);
    // Node.js 20 gives an object a shape of its own when keys are added after a leading spread, which costs memory.
    const run = {
      location: locationOf(way),
      mask,
      grade,
      conditional,
      canFail: !mask && !call.advisory,
      chain: chainTo(way.last, via),
      ...call,
      doubtful,
    };
    return keptTo ? { ...run, keptTo } : run;
  });
  return { runs, looseEnds, scripts: [...reached.scripts], tasks: [...reached.tasks] };
}
