import { json } from '../../formatters/json.js';
import { logSafe } from '../../formatters/text/plain.js';
import type { OutputFlags, ProjectFlags } from '../flags.js';
import { findRule } from '../operations/explanation.js';
import { type Goal, workLeft } from '../operations/verification.js';
import { failFor, planOutput } from '../output.js';
import { type BaselineFlags, openBaseline } from '../project/baseline-file.js';
import { openProject } from '../project/open.js';
import type { RecordFlags } from '../record-flags.js';
import { observe } from '../records/observe.js';

interface Verification {
  schemaVersion: 1;
  id: string;
  done: boolean;
  left: readonly string[];
}

export async function runVerify(
  id: string,
  path: string | undefined,
  flags: OutputFlags & ProjectFlags & BaselineFlags & RecordFlags & Goal,
): Promise<void> {
  const success = flags.level === undefined ? `${id} has no findings.` : `${id} has reached L${flags.level}.`;
  const stylish = ({ done, left }: Verification) => `${(done ? [success] : left).map(logSafe).join('\n')}\n`;
  const write = planOutput<Verification>(flags, [path], { stylish, json });
  const project = await openProject(path, flags);
  const rule = findRule(id, project.settings.registry);
  const stored = openBaseline(project, flags);
  const left = await workLeft(rule, flags, await observe(project, flags), stored?.baseline);
  write({ schemaVersion: 1, id, done: left.length === 0, left });
  failFor(left.length > 0 ? [`${id} is not done.`] : []);
}
