// A program that scans one repository after another, so that start-up and warm-up are paid once.
import { once } from 'node:events';
import type { Settings } from '../../core/config/settings.js';
import { messageOf, UsageError } from '../../core/errors.js';
import type { Observations } from '../../core/model/observations.js';
import type { Report, RepositoryView } from '../../core/model/report.js';
import { namesOf, remoteOf } from '../../core/observed/repository.js';
import { briefOf } from '../../core/scoring/brief.js';
import { clone } from '../../core/snapshot/clone.js';
import { locate, type Target } from '../../core/snapshot/locate.js';
import { openSnapshot } from '../../core/snapshot/open.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import { realDirectory } from '../../core/system/native-paths.js';
import { errorRow } from '../../features/fleet/assemble.js';
import { talliesOf } from '../../features/fleet/by-rule.js';
import { json } from '../../formatters/json.js';
import { plainContext } from '../output.js';
import { assess, scannerFor, withoutAgentScores } from '../project/assess.js';
import { viewOf } from '../project/repository-view.js';
import { type Answer, fleetSettings, type Job, type Question, type Result } from './job.js';
import { sourcesOf } from './sources.js';

let loaded: Promise<Settings> | undefined;

async function settingsOf(job: Job): Promise<Settings> {
  const settings = await fleetSettings(job.flags, () => sourcesOf(job));
  return job.wantsReports ? settings : withoutAgentScores(settings);
}

function targetOf({ origin, scratch }: Job): Target {
  if ('problem' in origin) throw new UsageError(origin.problem);
  if ('folder' in origin) return locate(origin.folder);
  clone(origin, scratch);
  return { root: realDirectory(scratch), scope: '' };
}

async function askForRecords(snapshot: Snapshot): Promise<Observations> {
  const question: Question = { names: namesOf(snapshot), remote: remoteOf(snapshot) };
  process.send?.(question);
  const [answer] = (await once(process, 'message')) as [Answer];
  if ('refusal' in answer) throw new UsageError(answer.refusal);
  return answer.observations;
}

async function render(report: Report, { registry }: Settings, repository: RepositoryView) {
  const { htmlReport } = await import('../../formatters/html/report.js');
  const html = htmlReport(report, { ...plainContext(registry), repository });
  return { html, json: json(report) };
}

async function scan(job: Job): Promise<Result> {
  const { name, flags, gate } = job;
  loaded ??= settingsOf(job);
  const settings = await loaded;
  const { root, scope } = targetOf(job);
  const snapshot = await openSnapshot({ root });
  const observations = job.hasRecords ? await askForRecords(snapshot) : undefined;
  const project = { snapshot, sources: sourcesOf(job, snapshot), scope, settings, observations, now: flags.now };
  const scanner = scannerFor(project);
  const report = await assess(project, undefined, scanner);
  const row = { name, error: null, ...briefOf(report, gate), rules: talliesOf(report, settings.policy.severities) };
  if (!job.wantsReports) return { row };
  const repository = { ...viewOf(project, scanner), name: () => name };
  return { row, reports: await render(report, settings, repository) };
}

process.on('message', async (job: Job | Answer) => {
  if (!('origin' in job)) return;
  const failed = (error: unknown) => ({ row: errorRow(job.name, messageOf(error).replaceAll(job.scratch, '.')) });
  process.send?.(await scan(job).catch(failed));
});
process.on('disconnect', () => process.exit());
