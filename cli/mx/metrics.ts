import type { MeasuredObservations } from '../../core/facts/mx/types.js';
import type { Diagnostic } from '../../core/model/evidence.js';
import { type MxReport, trendPointOf } from '../../core/model/mx-report.js';
import { NO_OBSERVATIONS, recordsOf } from '../../core/model/observations.js';
import { score } from '../../core/scoring/score.js';
import { VERSION } from '../../core/version.js';
import { digestOf } from '../../features/mx/digest.js';
import { openFriction } from '../../features/mx/friction-notes.js';
import { idKey } from '../../features/mx/ids.js';
import { type MxData, measure, uncounted } from '../../features/mx/measure.js';
import { openStore, type Store } from '../../features/mx/storage/store.js';
import { windowOf } from '../../features/mx/window.js';
import { placeOf } from '../../formatters/text/plain.js';
import { mxPolicy } from '../../presets/model-experience.js';
import { modelExperience } from '../../presets/rule-sets/model-experience.js';
import { scannerFor } from '../project/assess.js';
import type { Project } from '../project/open.js';
import type { RecordFlags } from '../record-flags.js';
import { observe } from '../records/observe.js';
import { folderIssues, type IssueFlags, joinIssues, trackerFor } from './sources.js';

export interface MetricsRequest extends IssueFlags, Pick<RecordFlags, 'transcripts' | 'evidence'> {
  window?: string;
  /** Also stores a snapshot. */
  save?: boolean;
}

export const asDiagnostic = (message: string): Diagnostic => ({ kind: 'unseen', path: '.', message });

/** Measures the whole repository, from its store, its issues and the records that the project has. */
async function measureProject(project: Project, request: MetricsRequest, store: Store) {
  const { snapshot, settings, observations = NO_OBSERVATIONS, now = new Date() } = project;
  const policy = mxPolicy(settings.config.mx);
  const window = windowOf(request.window ?? policy.window, now);
  const stored = { events: store.read('events'), frontiers: store.read('frontier') };
  const folder = folderIssues(snapshot, request, policy);
  const tracker = await trackerFor(snapshot, request);
  const data: MxData = {
    ...stored,
    logs: recordsOf(observations, 'session'),
    issues: joinIssues(await tracker?.issuesIn(window), folder.issues),
    changes: [...((await tracker?.changesIn(window)) ?? []), ...recordsOf(observations, 'pull-request')],
  };
  const notes = [...observations.notes, ...folder.notes, ...(tracker?.notes ?? []), ...uncounted(data, window, policy)];
  /** The ticket of an open note may be older than the window. */
  async function readFriction() {
    const ids = openFriction(data.events, now, data.issues).map(({ id }) => idKey(id));
    const numbers = ids.filter((id) => /^[1-9]\d{0,8}$/.test(id)).map(Number);
    const tickets = numbers.length > 0 ? await tracker?.issuesNumbered(numbers) : undefined;
    return openFriction(data.events, now, joinIssues(data.issues, tickets));
  }
  return { mx: measure(data, window, policy), notes, readFriction };
}

/** The project with the metrics among its records, where rules find them as `facts.mx`. */
export async function withMetrics(project: Project, request: MetricsRequest): Promise<Project> {
  const store = openStore(project.snapshot.root ?? '');
  const { mx, notes } = await measureProject(project, request, store);
  const skipped = store.diagnostics().map((diagnostic) => `${placeOf(diagnostic)}: ${diagnostic.message}`);
  const observations: MeasuredObservations = {
    records: [],
    ...project.observations,
    mx,
    notes: [...notes, ...skipped],
  };
  return { ...project, observations };
}

export async function reportMetrics(opened: Project, request: MetricsRequest = {}): Promise<MxReport> {
  const { snapshot, settings, now = new Date() } = opened;
  const { transcripts, evidence } = request;
  const project = await observe({ ...opened, now }, { transcripts, evidence });
  const store = openStore(snapshot.root ?? '');
  const earlier = store.read('metrics').filter(({ time }) => Date.parse(time) <= now.getTime());
  const { mx, notes, readFriction } = await measureProject(project, request, store);
  const friction = await readFriction();

  const observations: MeasuredObservations = { ...NO_OBSERVATIONS, mx };
  const rules = Object.fromEntries(Object.entries(settings.rules).filter(([id]) => id in modelExperience));
  // These findings have no place of their own, so `ignore` must not hide them with the file that they are put in.
  const unfiltered = { ...settings, config: { ...settings.config, ignore: [] } };
  const outcomes = await scannerFor({ ...project, settings: unfiltered, observations }).scan({ rules });

  const current = { time: now.toISOString(), toolVersion: VERSION, ...mx };
  const saved = request.save ? store.add('metrics', current, digestOf(current)) : undefined;
  return {
    schemaVersion: 1,
    toolVersion: VERSION,
    ...mx,
    findings: score(outcomes, { ...settings.policy, scoring: false }).findings,
    friction,
    trend: [...earlier, ...(saved?.isNew ? [current] : [])].map(trendPointOf),
    saved: saved?.path,
    diagnostics: [...notes.map(asDiagnostic), ...store.diagnostics()],
  };
}
