import { compareWithBaseline, silence, withoutAccepted } from '../../core/baseline/apply.js';
import type { Baseline } from '../../core/baseline/format.js';
import type { Settings } from '../../core/config/settings.js';
import { compareFindings } from '../../core/engine/compare.js';
import { createScanner, type ScanFocus, type Scanner, type ScanSource } from '../../core/engine/scan.js';
import type { Outcomes } from '../../core/model/outcomes.js';
import type { Report } from '../../core/model/report.js';
import { score } from '../../core/scoring/score.js';
import { resolveCommit } from '../../core/snapshot/git.js';
import { openSnapshot } from '../../core/snapshot/open.js';
import { stagesOnlySourceEdits } from '../../core/snapshot/source-edits.js';
import { BLIND_TO_SOURCE } from '../../presets/presets.js';
import type { Project } from './open.js';

export function scannerFor(
  { snapshot, settings, observations, now, stopwatch }: Project,
  honours?: ScanSource['honours'],
): Scanner {
  return createScanner({
    snapshot,
    registry: settings.registry,
    ignore: settings.config.ignore,
    observations,
    now,
    honours,
    stopwatch,
  });
}

export const activeRules = ({ settings }: Project): string[] => Object.keys(settings.policy.severities);

/** What to ask a scanner for, so that the outcomes hold all that the project's policy scores. */
export function focusOf({ scope, settings: { rules, policy } }: Project): ScanFocus {
  const agents = policy.scoring ? policy.profiles.map(({ loads }) => loads) : [];
  return { scope, rules, agents, profile: policy.profile && { agent: policy.profile.loads } };
}

/** Scans and scores a project. Pass a `scanner` to share its facts between several scopes. */
export async function assess(project: Project, baseline?: Baseline, scanner = scannerFor(project)): Promise<Report> {
  const { snapshot, settings } = project;
  const rules = rulesToRun(project);
  let outcomes = await scanner.scan({ ...focusOf(project), rules });
  if (baseline) outcomes = withoutAccepted(outcomes, baseline);
  if (snapshot.kind === 'index') outcomes = await withoutCommitted(outcomes, project);
  const report = { ...score(outcomes, settings.policy), ...(project.observations && (await recordsIn(scanner))) };
  // A baseline holds the levels for every agent, which say nothing about those for one.
  if (!baseline || settings.policy.profile) return report;
  const judged = activeRules(project).filter((id) => rules[id]);
  return { ...report, baseline: compareWithBaseline(report, baseline, judged) };
}

/** Most commits only edit source, and then most rules cannot have a new finding. */
function rulesToRun({ snapshot, settings: { rules, policy } }: Project): Settings['rules'] {
  if (snapshot.kind !== 'index' || policy.scoring || !snapshot.git || !stagesOnlySourceEdits(snapshot.git))
    return rules;
  return Object.fromEntries(Object.entries(rules).filter(([id]) => !BLIND_TO_SOURCE.has(id)));
}

async function recordsIn({ store }: Scanner): Promise<Pick<Report, 'records'>> {
  const { summarize } = await import('../../core/observed/summary.js');
  return { records: summarize(store.view().facts.observations) };
}

/** Leaves only the findings that the staged change brings. HEAD is read only for the rules that have findings. */
async function withoutCommitted(staged: Outcomes, project: Project): Promise<Outcomes> {
  const { snapshot, settings } = project;
  const reporting = new Set(staged.findings.map(({ ruleId }) => ruleId).filter((id) => settings.policy.severities[id]));
  if (reporting.size === 0 || !snapshot.root || !snapshot.git) return staged;
  const commit = resolveCommit(snapshot.git, 'HEAD');
  if (!commit) return staged;

  // Whether a suppression is unused depends on every other rule.
  const needsAll = [...reporting].some((id) => settings.registry.rules.get(id)?.meta.auditsSuppressions);
  const rules = Object.fromEntries(Object.entries(settings.rules).filter(([id]) => needsAll || reporting.has(id)));
  const head = await openSnapshot({ root: snapshot.root, commit });
  const committed = await scannerFor({ ...project, snapshot: head }).scan({ ...focusOf(project), rules, agents: [] });
  const { kept } = compareFindings(committed.findings, staged.findings, (path) => snapshot.entries.has(path));
  return silence(staged, new Set(kept.map(({ fingerprint }) => fingerprint)), 'head');
}
