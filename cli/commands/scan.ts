import { UsageError } from '../../core/errors.js';
import type { Gate } from '../../core/scoring/gate.js';
import { maskData } from '../../core/secrets/mask.js';
import { createStopwatch } from '../../core/stopwatch.js';
import { writeAtomically } from '../../core/system/atomic-write.js';
import { withLock } from '../../core/system/lock.js';
import { countOf, listOf } from '../../core/text.js';
import { newlyBroken, reviseBaseline } from '../../features/baseline/apply.js';
import { carryOver } from '../../features/baseline/carry-over.js';
import { type Baseline, EMPTY_BASELINE, serializeBaseline } from '../../features/baseline/format.js';
import { FORMATTERS } from '../../formatters/index.js';
import { json } from '../../formatters/json.js';
import { formatTiming } from '../../formatters/timing.js';
import type { OutputFlags, ProjectFlags } from '../flags.js';
import { failFor, notify, planOutput } from '../output.js';
import { type Examined, examine, reportOn, scannerFor } from '../project/assess.js';
import { type BaselineFile, type BaselineFlags, openBaseline } from '../project/baseline-file.js';
import { scanFailures } from '../project/baseline-version.js';
import { gateFor } from '../project/gate.js';
import { readHistory } from '../project/history.js';
import { openProject, type Project } from '../project/open.js';
import { viewOf } from '../project/repository-view.js';
import type { RecordFlags } from '../record-flags.js';
import { observe } from '../records/observe.js';
import { print } from '../streams.js';

export interface ScanFlags extends OutputFlags, ProjectFlags, RecordFlags, BaselineFlags, Gate {
  staged?: boolean;
  printConfig?: boolean;
  mx?: boolean;
  history?: string[];
  fix?: boolean;
  dryRun?: boolean;
  timing?: boolean;
}

export async function runScan(path: string | undefined, flags: ScanFlags): Promise<void> {
  if (flags.dryRun && !flags.fix) throw new UsageError('--dry-run needs --fix.');
  const stopwatch = flags.timing ? createStopwatch() : undefined;
  const stopAll = stopwatch?.start('step', 'everything else');
  const stopOpening = stopwatch?.start('step', 'listing files and loading the configuration');
  let project: Project = { ...(await openProject(path, flags).finally(stopOpening)), stopwatch };
  const { registry, config } = project.settings;
  if (flags.printConfig) {
    print(json(maskData(config)));
    return;
  }
  const write = planOutput(flags, [path], { ...FORMATTERS, ...registry.formatters }, registry);
  const stored = openBaseline(project, flags);
  const history = readHistory(flags.history ?? [], project.scope);
  project = await observe(project, flags);
  if (flags.mx) project = await (await import('../mx/metrics.js')).withMetrics(project, flags);
  if (flags.fix) project = await (await import('../operations/fixing.js')).fix(project, flags.dryRun === true);
  const scanner = scannerFor(project);

  const examined = await examine(project, scanner);
  const isRevised = stored && (flags.updateBaseline || flags.pruneBaseline);
  const baseline = isRevised ? await saveBaseline(stored, examined, flags) : stored?.baseline;
  const report = await reportOn(examined, baseline);
  const gate = gateFor(project.settings, flags, stored !== undefined || flags.staged);
  const repository = viewOf(project, scanner, flags);
  const failures = await scanFailures(report, gate, project, isRevised ? undefined : stored, repository.rerun);
  if (!flags.dryRun) write(report, { history, repository });
  stopAll?.();
  if (stopwatch) process.stderr.write(formatTiming(stopwatch.laps()));
  failFor(failures);
}

/** Another run may have written the file during the scan, so it is read again under a lock. */
async function saveBaseline({ file, label }: BaselineFile, examined: Examined, flags: ScanFlags): Promise<Baseline> {
  const { project, outcomes, judged } = examined;
  const revised = await withLock(file, async () => {
    const latest = openBaseline(project, flags)?.baseline ?? EMPTY_BASELINE;
    const current = carryOver(latest, outcomes, project.snapshot);
    const report = await reportOn(examined, latest);
    const broken = newlyBroken(report);
    if (broken.length > 0 && latest.findings.length > 0)
      notify(`No accepted finding is dropped while ${listOf(broken)} cannot be read.`);
    const baseline = reviseBaseline(current, report, judged, flags.updateBaseline ? 'accept' : 'prune');
    writeAtomically(file, serializeBaseline(baseline));
    return baseline;
  });
  notify(`Wrote ${label}, with ${countOf(revised.findings.length, 'accepted finding')}.`);
  return revised;
}
