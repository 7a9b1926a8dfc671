import type { Settings } from '../../core/config/settings.js';
import { compareFindings } from '../../core/engine/compare.js';
import { createScanner, type ScanFocus, type Scanner, type ScanSource } from '../../core/engine/scan.js';
import { dropsDocumentedName } from '../../core/facts/history/change.js';
import type { Outcomes } from '../../core/model/outcomes.js';
import type { Report } from '../../core/model/report.js';
import { score } from '../../core/scoring/score.js';
import { resolveCommit } from '../../core/snapshot/git.js';
import { openSnapshot } from '../../core/snapshot/open.js';
import { stagesOnlySourceEdits } from '../../core/snapshot/source-edits.js';
import { standingGaps } from '../../core/suppression/gaps.js';
import { compareWithBaseline, silence, withoutAccepted } from '../../features/baseline/apply.js';
import { carryOver } from '../../features/baseline/carry-over.js';
import type { Baseline } from '../../features/baseline/format.js';
import { BLIND_TO_SOURCE, READS_NAMES } from '../../presets/presets.js';
import type { Project } from './open.js';

export function scannerFor(
  { snapshot, settings, sources, observations, now, stopwatch }: Project,
  honours?: ScanSource['honours'],
): Scanner {
  return createScanner({
    snapshot,
    registry: settings.registry,
    ignore: settings.config.ignore,
    sources,
    observations,
    now,
    honours,
    stopwatch,
  });
}

const activeRules = ({ settings }: Project): string[] => Object.keys(settings.policy.severities);

/** Each agent's score costs a run of the submetric rules, which a report that shows none can save. */
export const withoutAgentScores = (settings: Settings): Settings => ({
  ...settings,
  policy: { ...settings.policy, profiles: [] },
});

/** What to ask a scanner for, so that the outcomes hold all that the project's policy scores. */
function focusOf({ scope, settings: { rules, policy } }: Project): ScanFocus {
  const agents = policy.scoring ? policy.profiles.map(({ loads }) => loads) : [];
  return { scope, rules, agents, profile: policy.profile && { agent: policy.profile.loads } };
}

/** What the rules found in a project. It can be scored against any number of baselines. */
export interface Examined {
  project: Project;
  outcomes: Outcomes;
  /** The rules that ran, and whose findings a report shows. */
  judged: string[];
  records?: Report['records'];
}

/** Scans and scores a project. Pass a `scanner` to share its facts between several scopes. */
export async function assess(project: Project, baseline?: Baseline, scanner = scannerFor(project)): Promise<Report> {
  return reportOn(await examine(project, scanner), baseline);
}

export async function examine(project: Project, scanner: Scanner): Promise<Examined> {
  const rules = rulesToRun(project);
  return {
    project,
    outcomes: await scanner.scan({ ...focusOf(project), rules }),
    judged: activeRules(project).filter((id) => rules[id]),
    records: project.observations && (await recordsIn(scanner)),
  };
}

export async function reportOn({ project, outcomes, judged, records }: Examined, stored?: Baseline): Promise<Report> {
  const { policy } = project.settings;
  const baseline = stored && carryOver(stored, outcomes, project.snapshot);
  let left = baseline ? withoutAccepted(outcomes, baseline) : outcomes;
  if (project.snapshot.kind === 'index') left = await withoutCommitted(left, project);
  const report = { ...score(left, policy), ...(records && { records }) };
  // A baseline holds the levels for every agent, which say nothing about those for one.
  if (!baseline || policy.profile) return report;
  return { ...report, baseline: compareWithBaseline(report, baseline, judged) };
}

/** Most commits only edit source, and then most rules cannot have a new finding. */
function rulesToRun({ snapshot, settings: { rules, policy } }: Project): Settings['rules'] {
  if (snapshot.kind !== 'index' || policy.scoring || !snapshot.git || !stagesOnlySourceEdits(snapshot.git))
    return rules;
  const isNeeded = (id: string) => !BLIND_TO_SOURCE.has(id) || (id === READS_NAMES && dropsDocumentedName(snapshot));
  return Object.fromEntries(Object.entries(rules).filter(([id]) => isNeeded(id)));
}

async function recordsIn({ store }: Scanner): Promise<Report['records']> {
  const { summarize } = await import('../../core/observed/summary.js');
  return summarize(store.view().facts.observations);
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
  const old = [...kept, ...standingGaps(committed, staged)];
  return silence(staged, new Set(old.map(({ fingerprint }) => fingerprint)), 'head');
}
