import { compareFindings } from '../../core/engine/compare.js';
import type { Finding } from '../../core/model/report.js';
import type { Touch } from '../../core/model/touch.js';
import { openSnapshot } from '../../core/snapshot/open.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import type { Baseline } from '../../features/baseline/format.js';
import { openWholeWorkTree } from '../../features/diff/trees.js';
import { runsAfter } from '../../presets/turn-end.js';
import type { ProjectFlags } from '../flags.js';
import { reportOn, scannerFor } from '../project/assess.js';
import { openBaseline } from '../project/baseline-file.js';
import { type Project, settingsForChange } from '../project/open.js';
import { sourcesFor } from '../project/sources.js';

const isSerious = (severity: string | undefined) => severity === 'warn' || severity === 'error';

async function findingsIn(project: Project, ruleIds: string[], baseline?: Baseline) {
  const rules = Object.fromEntries(Object.entries(project.settings.rules).filter(([id]) => ruleIds.includes(id)));
  const outcomes = await scannerFor(project).scan({ rules });
  const { findings } = await reportOn({ project, outcomes, judged: ruleIds }, baseline);
  return findings.filter(({ severity }) => isSerious(severity));
}

/** The warnings and errors that the work tree has and HEAD has not. HEAD is read only for the rules that have any. */
export async function findBreakage(root: string, touched: ReadonlySet<Touch>, flags: ProjectFlags): Promise<Finding[]> {
  const workTree = await openWholeWorkTree(root);
  const chosen = await settingsForChange(workTree, '', flags);
  const settings = { ...chosen, policy: { ...chosen.policy, scoring: false } };
  const projectOf = (snapshot: Snapshot): Project => ({
    snapshot: { ...snapshot, isAboutChange: true },
    scope: '',
    settings,
    sources: sourcesFor(flags, workTree),
    now: flags.now,
  });
  const ruleIds = [...settings.registry.rules]
    .filter(([id, { meta }]) => meta.kind === 'problem' && isSerious(settings.policy.severities[id]))
    .flatMap(([id]) => (runsAfter(touched, id) ? id : []));

  const baseline = openBaseline(projectOf(workTree), {})?.baseline;
  const now = await findingsIn(projectOf(workTree), ruleIds, baseline);
  if (now.length === 0) return [];
  const reporting = now.map(({ ruleId }) => ruleId);
  // Whether a suppression is unused depends on every other rule.
  const needsAll = reporting.some((id) => settings.registry.rules.get(id)?.meta.auditsSuppressions);
  const head = projectOf(await openSnapshot({ root, commit: 'HEAD' }));
  const before = await findingsIn(head, needsAll ? ruleIds : reporting, baseline);
  return compareFindings(before, now, (path) => workTree.entries.has(path)).added;
}
