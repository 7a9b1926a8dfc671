import { json } from '../../formatters/json.js';
import { frontierStylish } from '../../formatters/mx/frontier.js';
import type { OutputFlags, ProjectFlags } from '../flags.js';
import { type FrontierRequest, takeFrontier } from '../mx/frontier.js';
import { planOutput } from '../output.js';
import { openProject } from '../project/open.js';

export async function runFrontier(
  path: string | undefined,
  flags: OutputFlags & ProjectFlags & FrontierRequest,
): Promise<void> {
  const write = planOutput(flags, [path], { stylish: frontierStylish, json });
  write(await takeFrontier(await openProject(path, flags), flags));
}
