import type { Report } from '../../core/model/report.js';
import { type Gate, gateFailures } from '../../core/scoring/gate.js';
import { lastChangeOf } from '../../core/snapshot/commits.js';
import { GitError } from '../../core/snapshot/git.js';
import { openSnapshot } from '../../core/snapshot/open.js';
import { namedPathWithin } from '../../core/system/native-paths.js';
import { VERSION } from '../../core/version.js';
import { adviceOnVersion, type Rescan } from '../../features/baseline/older-version.js';
import { commandLine } from '../../formatters/text/verify.js';
import { assess, withoutAgentScores } from './assess.js';
import type { BaselineFile } from './baseline-file.js';
import type { Project } from './open.js';

/** The program and the flags that judge as this scan did. */
type Rerun = () => { program: readonly string[]; flags: readonly string[] };

/** Why the scan fails. When its baseline is from another version, that includes whether the rules are the cause. */
export async function scanFailures(
  report: Report,
  gate: Gate,
  project: Project,
  stored: BaselineFile | undefined,
  rerun: Rerun = () => ({ program: ['fluency-lint'], flags: [] }),
): Promise<string[]> {
  const failures = gateFailures(report, gate);
  if (!stored || !report.baseline || stored.baseline.toolVersion === VERSION) return failures;
  // A minimum is the user's own, and accepting the baseline would not meet it.
  if (gateFailures(report, { maxWarnings: gate.maxWarnings }).length === 0) return failures;
  const { program, flags } = rerun();
  const accept = commandLine([...program, '--update-baseline', ...flags], report.scope);
  return [...failures, ...adviceOnVersion(report, gate, await rescan(project, stored), accept)];
}

async function rescan(project: Project, { file, baseline }: BaselineFile): Promise<Rescan | undefined> {
  const { root, git } = project.snapshot;
  const path = root === undefined ? undefined : namedPathWithin(root, file);
  const commit = git && path ? lastChangeOf(git, path) : undefined;
  if (!root || !path || !commit) return undefined;
  try {
    const snapshot = await openSnapshot({ root, commit });
    const [then, now] = [snapshot, project.snapshot].map((side) => String(side.read(path)).replaceAll('\r', ''));
    if (then !== now) return undefined;
    const report = await assess({ ...project, snapshot, settings: withoutAgentScores(project.settings) }, baseline);
    return { commit, report };
  } catch (error) {
    // A partial clone can lack the files of an old commit.
    if (error instanceof GitError) return undefined;
    throw error;
  }
}
