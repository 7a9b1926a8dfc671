import { createScanner, type Scanner } from '../../core/engine/scan.js';
import type { FrontierItem, FrontierReport, FrontierSnapshot } from '../../core/model/frontier.js';
import type { MxPolicy } from '../../core/model/mx.js';
import type { Outcomes } from '../../core/model/outcomes.js';
import { excerpt, listOf } from '../../core/text.js';
import { VERSION } from '../../core/version.js';
import { digestOf } from '../../features/mx/digest.js';
import { openFriction } from '../../features/mx/friction-notes.js';
import { fateOf } from '../../features/mx/frontier/fates.js';
import { issueItemId, rankIssues, rankReport } from '../../features/mx/frontier/rank.js';
import { openStore } from '../../features/mx/storage/store.js';
import { durationMs } from '../../features/mx/window.js';
import { mxPolicy } from '../../presets/model-experience.js';
import { assess, scannerFor } from '../project/assess.js';
import { openBaseline } from '../project/baseline-file.js';
import type { Project } from '../project/open.js';
import { asDiagnostic } from './metrics.js';
import { folderIssues, type IssueFlags, joinIssues, trackerFor } from './sources.js';

export interface FrontierRequest extends IssueFlags {
  /** Who asks. */
  caller: string;
  /** How many items to list. */
  top?: number;
  /** Stores nothing, and so ends no cycle. */
  dryRun?: boolean;
}

/** The snapshot that started the cycle which is running at `now`. */
function cycleStart(snapshots: readonly FrontierSnapshot[], scope: string, now: Date): FrontierSnapshot | undefined {
  return snapshots.findLast((it) => it.scope === scope && !it.midCycle && Date.parse(it.time) < now.getTime());
}

/** Reads the team's issues, with those that are ranked now or have one of the other item ids. */
async function teamIssues({ snapshot }: Project, request: IssueFlags, policy: MxPolicy, others: readonly string[]) {
  const folder = folderIssues(snapshot, request, policy);
  const tracker = await trackerFor(snapshot, request);
  const wanted = [...policy.priorities.map(issueItemId), ...others];
  const numbers = wanted.flatMap((id) => /^issue:([1-9]\d{0,8})$/.exec(id)?.[1] ?? []).map(Number);
  const issues = joinIssues(await tracker?.issuesNumbered(numbers), folder.issues);

  const found = new Set(issues?.map(({ id }) => issueItemId(id)));
  const unknown = policy.priorities.filter((id) => !found.has(issueItemId(id))).map((id) => excerpt(String(id)));
  const hint = tracker ? '' : ' Those on GitHub need --github.';
  const lacking = `mx.priorities: no issue was found for ${listOf(unknown)}.${hint}`;
  return { issues, notes: [...folder.notes, ...(tracker?.notes ?? []), ...(unknown.length > 0 ? [lacking] : [])] };
}

/** Runs the rules of earlier findings again, whatever the configuration now hides. */
function scanUnfiltered(project: Project, scanner: Scanner, items: readonly FrontierItem[]): Promise<Outcomes> {
  const { snapshot, scope, now, settings } = project;
  const { registry, rules, config } = settings;
  const ids = items.flatMap((item) => (item.kind === 'finding' ? item.ruleId : []));
  // Whether a suppression is unused depends on every other rule.
  const needsAll = ids.some((id) => registry.rules.get(id)?.meta.auditsSuppressions);
  const chosen = { ...(needsAll && rules), ...Object.fromEntries(ids.map((id) => [id, rules[id] ?? {}])) };
  const unfiltered = config.ignore?.length ? createScanner({ snapshot, registry, now }) : scanner;
  return unfiltered.scan({ scope, rules: chosen });
}

/** Ranks what to improve next, says what became of the last list, and stores both. */
export async function takeFrontier(project: Project, request: FrontierRequest): Promise<FrontierReport> {
  const { snapshot, scope, settings, now = new Date() } = project;
  const policy = mxPolicy(settings.config.mx);
  const store = openStore(snapshot.root ?? '');
  const start = cycleStart(store.read('frontier'), scope, now);
  const shortest = policy.cycle === undefined ? 0 : durationMs(policy.cycle);
  const ended = start && now.getTime() - Date.parse(start.time) >= shortest ? start : undefined;

  const scanner = scannerFor(project);
  const report = await assess(project, openBaseline(project, {})?.baseline, scanner);
  const events = store.read('events');
  const noted = openFriction(events, now).map(({ id }) => issueItemId(id));
  const earlier = (ended?.items ?? []).map(({ id }) => id);
  const { issues, notes } = await teamIssues(project, request, policy, [...earlier, ...noted]);
  const ranked = [...rankIssues(issues ?? [], policy), ...rankReport(report, settings)];

  async function endingOf({ id, time, items }: FrontierSnapshot) {
    const present = { snapshot, settings, report, issues, unfiltered: await scanUnfiltered(project, scanner, items) };
    return { id, time, items: items.map((item) => ({ id: item.id, fate: fateOf(item, present) })) };
  }

  const time = now.toISOString();
  const caller = digestOf(request.caller);
  const id = digestOf([time, caller, scope]);
  const list = {
    toolVersion: VERSION,
    scope,
    items: ranked.slice(0, request.top ?? policy.top),
    previous: ended && (await endingOf(ended)),
  };
  const record = { id, time, caller, ...list, ...(start && !ended && { midCycle: true }) };
  const stored = request.dryRun ? undefined : store.add('frontier', record, id);
  return {
    schemaVersion: 1,
    ...list,
    total: ranked.length,
    friction: openFriction(events, now, issues),
    snapshot: stored && { id, time, ...stored },
    diagnostics: [...notes.map(asDiagnostic), ...store.diagnostics()],
  };
}
