import { json } from '../../formatters/json.js';
import { metricsStylish } from '../../formatters/mx/metrics.js';
import type { OutputFlags, ProjectFlags } from '../flags.js';
import { type MetricsRequest, reportMetrics } from '../mx/metrics.js';
import { planOutput } from '../output.js';
import { openProject } from '../project/open.js';

export async function runMx(
  path: string | undefined,
  flags: OutputFlags & ProjectFlags & MetricsRequest,
): Promise<void> {
  const write = planOutput(flags, [path], { stylish: metricsStylish, json });
  write(await reportMetrics(await openProject(path, flags), flags));
}
