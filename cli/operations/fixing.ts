import { UsageError } from '../../core/errors.js';
import { openSnapshot } from '../../core/snapshot/open.js';
import { countOf } from '../../core/text.js';
import { type FixPlan, planFixes } from '../../features/fix/plan.js';
import { writeChanges } from '../../features/fix/write.js';
import { patch } from '../../formatters/patch.js';
import { placeOf } from '../../formatters/text/plain.js';
import { notify } from '../output.js';
import type { Project } from '../project/open.js';
import { print } from '../streams.js';

export function rootToWriteIn({ snapshot }: Project): string {
  if (snapshot.kind !== 'work-tree' || !snapshot.root) throw new UsageError('Only a work tree can be changed.');
  return snapshot.root;
}

/** What `--fix` would change. A rule that is off fixes nothing. */
export function fixPlanOf(project: Project): Promise<FixPlan> {
  const { snapshot, sources, scope, observations, now, settings } = project;
  const { registry, config, policy } = settings;
  const rules = Object.fromEntries(Object.entries(settings.rules).filter(([id]) => policy.severities[id]));
  const request = { snapshot, sources, scope, observations, now, registry, rules, ignore: config.ignore };
  return planFixes(rootToWriteIn(project), request);
}

/** Applies the fixes, or prints them as a diff, and gives the project as it then is. */
export async function fix(project: Project, isDryRun: boolean): Promise<Project> {
  const root = rootToWriteIn(project);
  const { changes, fixed, refused } = await fixPlanOf(project);
  for (const { finding, reason } of refused) {
    notify(`Did not fix ${finding.ruleId} at ${placeOf(finding.location)}: ${reason}.`);
  }
  const summary = `${countOf(fixed.length, 'finding')} in ${countOf(changes.length, 'file')}`;
  if (changes.length === 0) {
    notify('Nothing to fix.');
    return project;
  }
  if (isDryRun) {
    print(patch(changes));
    notify(`Would fix ${summary}. Nothing was written.`);
    return project;
  }
  writeChanges(root, changes);
  for (const { path, before } of changes) {
    notify(before?.path === path ? `Edited ${path}.` : `Renamed ${before?.path} to ${path}.`);
  }
  notify(`Fixed ${summary}.`);
  return { ...project, snapshot: await openSnapshot({ root }) };
}
