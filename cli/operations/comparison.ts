import { once } from '../../core/collections.js';
import { createCommitCopy } from '../../core/config/commit-copy.js';
import type { Settings } from '../../core/config/settings.js';
import type { ScanSource } from '../../core/engine/scan.js';
import { UsageError } from '../../core/errors.js';
import type { Diff, SideSummary } from '../../core/model/diff.js';
import type { Report } from '../../core/model/report.js';
import { locate } from '../../core/snapshot/locate.js';
import { openSnapshot } from '../../core/snapshot/open.js';
import { VERSION } from '../../core/version.js';
import type { Baseline } from '../../features/baseline/format.js';
import { blindSpots } from '../../features/diff/blind-spots.js';
import { changedPackages } from '../../features/diff/changed-packages.js';
import { type ChosenSettings, chooseSettings } from '../../features/diff/choose-settings.js';
import { compareScores } from '../../features/diff/compare-scores.js';
import { findingChanges } from '../../features/diff/finding-changes.js';
import { type DiffGate, diffFailures } from '../../features/diff/gate.js';
import { baselineChanges } from '../../features/diff/settings-changes.js';
import type { Side, Trees } from '../../features/diff/sides.js';
import { watchSuppressions } from '../../features/diff/suppression-changes.js';
import { openTrees } from '../../features/diff/trees.js';
import type { ProjectFlags } from '../flags.js';
import { examine, reportOn, scannerFor } from '../project/assess.js';
import { openBaseline } from '../project/baseline-file.js';
import { type Project, settingsFor } from '../project/open.js';
import { sourcesFor } from '../project/sources.js';

export interface DiffRequest extends ProjectFlags, DiffGate {
  /** The repository, or a package in it. */
  path?: string;
  /** The branch or commit that the change is to be merged into. */
  base: string;
  /** The work tree unless given. */
  head?: string;
}

interface Comparison {
  diff: Diff;
  /** The full report of the head, as it was judged. */
  report: Report;
  settings: Settings;
}

/** Scores the merge base and the head alike, and changes nothing in the repository. */
export async function compareRevisions(request: DiffRequest): Promise<Comparison> {
  const { root, scope } = locate(request.path, request.root);
  const { commits, ...trees } = await openTrees(root, request.base, request.head);
  const workTree = trees.head.kind === 'work-tree' ? trees.head : await openSnapshot({ root });
  const isChanged = once(() => changedPackages(trees.base, workTree));
  const copy = createCommitCopy(trees.base, (name) => isChanged()(name));
  try {
    const chosen = await chooseSettings(trees, {
      load: (snapshot, reader) => settingsFor(snapshot, scope, request, reader),
      trust: request.trust,
      copy,
    });
    return await compare(trees, commits, scope, chosen, request);
  } finally {
    copy.remove();
  }
}

async function compare(
  trees: Trees,
  commits: { base: string; head: string | null },
  scope: string,
  chosen: ChosenSettings,
  request: DiffRequest,
): Promise<Comparison> {
  const { settings } = chosen;
  const baselines = baselinesOf(trees, scope, chosen);
  const comments = watchSuppressions(trees);

  const common = { scope, settings, sources: sourcesFor(request, trees.head), now: request.now ?? new Date() };
  const base = await judgeSide({ ...common, snapshot: trees.base }, baselines.held, comments.onBase);
  const head = await judgeSide({ ...common, snapshot: trees.head }, baselines.held, comments.onHead);
  const [before, after] = [base.report, head.report];
  const scores = compareScores(base, head, settings.policy);
  const findings = findingChanges(before, after, trees);

  const diff: Diff = {
    schemaVersion: 1,
    toolVersion: VERSION,
    scope,
    ...(after.agent && { agent: after.agent }),
    caveats: blindSpots(trees, before, after),
    base: summaryOf(before, commits.base),
    head: summaryOf(after, commits.head),
    ...scores,
    findings,
    suppressed: after.suppressed.filter(({ by }) => by !== 'unknown').length,
    overrides: after.overrides,
    settingsChanges: [...chosen.changes, ...baselines.changes, ...comments.changes()],
    failures: diffFailures({ ...scores, findings }, { before, after }, request, settings.config.thresholds),
  };
  return { diff, report: after, settings };
}

/** The base's baseline holds for both sides. */
function baselinesOf({ base, head }: Trees, scope: string, { settings, proposed }: ChosenSettings) {
  const after = openBaseline({ snapshot: head, scope, settings: proposed ?? settings }, {});
  try {
    const before = openBaseline({ snapshot: base, scope, settings }, {});
    const changes = baselineChanges((after ?? before)?.label ?? '', before?.baseline, after?.baseline);
    return { held: before?.baseline, changes };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(`The base’s baseline judges a change, and it cannot be used. ${error.message}`);
  }
}

async function judgeSide(
  project: Project,
  baseline: Baseline | undefined,
  honours: ScanSource['honours'],
): Promise<Side & { report: Report }> {
  const scanner = scannerFor(project, honours);
  const examined = await examine(project, scanner);
  const { facts } = scanner.store.view({ scope: project.scope });
  return { outcomes: examined.outcomes, report: await reportOn(examined, baseline), facts };
}

function summaryOf({ score, ladder }: Report, commit: string | null): SideSummary {
  return { commit, score, level: ladder?.level ?? null };
}
