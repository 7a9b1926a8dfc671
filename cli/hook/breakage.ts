import { compareFindings } from '../../core/engine/compare.js';
import type { Finding } from '../../core/model/report.js';
import { openSnapshot } from '../../core/snapshot/open.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import type { Baseline } from '../../features/baseline/format.js';
import { openWholeWorkTree } from '../../features/diff/trees.js';
import type { Touched } from '../../features/hook/touched.js';
import { needsFullScan, runsAfter } from '../../presets/turn-end.js';
import type { ProjectFlags } from '../flags.js';
import { reportOn, scannerFor } from '../project/assess.js';
import { openBaseline } from '../project/baseline-file.js';
import { type Project, settingsForChange } from '../project/open.js';
import { sourcesFor } from '../project/sources.js';

const isSerious = (severity: string | undefined) => severity === 'warn' || severity === 'error';

async function findingsIn(project: Project, ruleIds: string[], documents?: readonly string[], baseline?: Baseline) {
  const rules = Object.fromEntries(Object.entries(project.settings.rules).filter(([id]) => ruleIds.includes(id)));
  const scanner = scannerFor(project);
  if (documents) scanner.revise({ snapshot: project.snapshot, edited: new Set(), only: new Set(documents) });
  const outcomes = await scanner.scan({ rules });
  const { findings } = await reportOn({ project, outcomes, judged: ruleIds }, baseline);
  return findings.filter((finding) => isSerious(finding.severity) && !needsFullScan(finding));
}

/** The warnings and errors that the work tree has and HEAD has not. HEAD is read only for the rules that have any. */
export async function findBreakage(root: string, touched: Touched, flags: ProjectFlags): Promise<Finding[]> {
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
    .flatMap(([id]) => (runsAfter(touched.kinds, id) ? id : []));

  const baseline = openBaseline(projectOf(workTree), {})?.baseline;
  const now = await findingsIn(projectOf(workTree), ruleIds, touched.documents, baseline);
  if (now.length === 0) return [];
  const reporting = now.map(({ ruleId }) => ruleId);
  const head = projectOf(await openSnapshot({ root, commit: 'HEAD' }));
  // A finding may have moved here with its file.
  const places = [...now.map(({ location }) => location.path), ...touched.files.map(({ path }) => path)];
  const before = await findingsIn(head, reporting, places, baseline);
  return compareFindings(before, now, (path) => workTree.entries.has(path)).added;
}
