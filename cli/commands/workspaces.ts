import { json } from '../../formatters/json.js';
import { workspacesMarkdown } from '../../formatters/overview/markdown.js';
import { workspacesStylish } from '../../formatters/overview/stylish.js';
import { scoreWorkspaces } from '../operations/workspaces.js';
import { failFor, planOutput } from '../output.js';
import { openBaseline } from '../project/baseline-file.js';
import { gateFor } from '../project/gate.js';
import { openProject } from '../project/open.js';
import { observe } from '../records/observe.js';
import type { ScanFlags } from './scan.js';

export async function runWorkspaces(path: string | undefined, flags: ScanFlags): Promise<void> {
  const write = planOutput(flags, [path], { stylish: workspacesStylish, json, markdown: workspacesMarkdown });
  const project = await openProject(path, flags);
  const baseline = openBaseline(project, flags)?.baseline;
  const gate = gateFor(project.settings, flags, baseline !== undefined);
  const workspaces = await scoreWorkspaces(await observe(project, flags), gate, baseline);
  write(workspaces);
  failFor(workspaces.packages.flatMap((row) => row.failures.map((why) => `${row.path}: ${why}`)));
}
