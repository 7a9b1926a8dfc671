import { formatExplanation } from '../../formatters/explain.js';
import { json } from '../../formatters/json.js';
import type { OutputFlags, ProjectFlags } from '../flags.js';
import { explain, findRule } from '../operations/explanation.js';
import { planOutput } from '../output.js';
import { openProject } from '../project/open.js';
import type { RecordFlags } from '../record-flags.js';
import { observe } from '../records/observe.js';

export async function runExplain(
  id: string,
  path: string | undefined,
  flags: OutputFlags & ProjectFlags & RecordFlags,
): Promise<void> {
  const write = planOutput(flags, [path], { stylish: formatExplanation, json });
  const project = await openProject(path, flags);
  const rule = findRule(id, project.settings.registry);
  write(await explain(rule, await observe(project, flags)));
}
