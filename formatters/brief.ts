// Documents cut down for an agent's context. Fields keep the names that they have in the full JSON.
import type { Diff } from '../core/model/diff.js';
import { type Diagnostic, type Evidence, omittedFrom } from '../core/model/evidence.js';
import type { ExperienceReport } from '../core/model/experience.js';
import type { FrontierReport } from '../core/model/frontier.js';
import type { GuardsReport } from '../core/model/guards.js';
import type { FrictionNote } from '../core/model/mx.js';
import type { MxReport } from '../core/model/mx-report.js';
import type { Finding, Recommendation, Report } from '../core/model/report.js';
import type { Explanation } from './explain.js';
import { omissionLines } from './text/evidence.js';
import { placeOf } from './text/plain.js';

/** Of recommendations, areas, diagnostics and snapshots. */
const FEW = 5;

/** The first of a list under its name, and how many were left out under `NAMEOmitted`. */
function cut<T>(name: string, items: readonly T[], most: number, brief: (item: T) => unknown) {
  return {
    [name]: items.slice(0, most).map(brief),
    ...(items.length > most && { [`${name}Omitted`]: items.length - most }),
  };
}

const finding = ({ ruleId, severity, location, message, repair }: Finding) => ({
  ruleId,
  severity,
  location,
  message,
  repair,
});

const step = ({ ruleId, message, points }: Pick<Recommendation, 'ruleId' | 'message' | 'points'>) => ({
  ruleId,
  message,
  points,
});

const evidence = (items: readonly Evidence[]): string[] => [
  ...items.map((item) => (item.path ? `${placeOf(item)}: ${item.summary}` : item.summary)),
  ...omissionLines(omittedFrom(items)),
];

const unread = (diagnostics: readonly Diagnostic[], most = FEW) =>
  diagnostics.length > 0 &&
  cut('diagnostics', diagnostics, most, ({ path, line, message }) => ({ path, line, message }));

export function briefReport(report: Report, most: number): object {
  const { scope, score, ladder, baseline, suppressed, overrides } = report;
  return {
    ...(scope && { scope }),
    score,
    ladder: ladder && { level: ladder.level, label: ladder.label },
    blockers: report.blockers.filter(({ binding }) => binding).map(({ id, cap, message }) => ({ id, cap, message })),
    capabilities: report.capabilities.map(({ id, score }) => ({ id, score })),
    levels: Object.fromEntries(report.submetrics.map(({ id, level }) => [id, level])),
    ...cut('findings', report.findings, most, finding),
    ...cut('recommendations', report.recommendations, FEW, step),
    ...(suppressed.length > 0 && { suppressed: suppressed.length }),
    ...(overrides.length > 0 && { overrides: overrides.length }),
    baseline,
    ...unread(report.diagnostics),
  };
}

export function briefExplanation(explanation: Explanation, most: number): object {
  const { ruleId, description, details, levels, submetric, guardrail, findings } = explanation;
  const { id, status, level, reason, next } = submetric ?? {};
  return {
    ruleId,
    description,
    details,
    levels: levels?.map(({ level, test, needsRecord }) => ({ level, test, ...(needsRecord && { needsRecord }) })),
    submetric: submetric && { id, status, level, reason, next, evidence: evidence(submetric.evidence) },
    guardrail: guardrail && { met: guardrail.met, evidence: evidence(guardrail.evidence) },
    ...cut('findings', findings, most, finding),
  };
}

export function briefExperience(report: ExperienceReport): object {
  const { mode, status, notices, ax, band, subScores, confidence, drivers, briefing, areas } = report;
  return {
    mode,
    status,
    ...(notices.length > 0 && { notices }),
    ax,
    band,
    subScores,
    ...(confidence && { confidence }),
    drivers,
    topFiles: report.topFiles.map(({ path, score, tokens, because }) => ({ path, score, tokens, because })),
    ...cut('tests', report.tests, FEW, ({ path }) => path),
    ...(briefing && { briefing }),
    ...(areas.length > 0 && cut('areas', areas, FEW, ({ path, ax }) => ({ path, ax }))),
    ...cut('recommendations', report.recommendations, FEW, step),
    ...unread(report.diagnostics),
  };
}

export function briefDiff(diff: Diff, most: number): object {
  const { caveats, base, head, delta, blockers, findings, settingsChanges, failures } = diff;
  return {
    ...(caveats.length > 0 && { caveats }),
    base: { score: base.score, level: base.level },
    head: { score: head.score, level: head.level },
    delta,
    agents: diff.agents.map(({ id, delta }) => ({ id, delta })),
    changes: diff.changes.map(({ ruleId, from, to, because }) => ({ ruleId, from, to, because })),
    blockers: { added: blockers.added.map(({ id }) => id), lifted: blockers.lifted.map(({ id }) => id) },
    findings: {
      ...cut('added', findings.added, most, finding),
      ...cut('fixed', findings.fixed, most, ({ ruleId, location }) => ({ ruleId, location })),
    },
    ...(settingsChanges.length > 0 &&
      cut('settingsChanges', settingsChanges, FEW, ({ path, message }) => ({ path, message }))),
    failures,
  };
}

const openNotes = (notes: readonly FrictionNote[]) =>
  notes.length > 0 && cut('friction', notes, FEW * 2, ({ id, note, count }) => ({ id, note, count }));

export function briefFrontier({ items, total, previous, friction, snapshot, diagnostics }: FrontierReport): object {
  return {
    items: items.map((item) => {
      const { id, title, action, path, line } = item;
      return { id, title, action, path, line, ...(item.kind !== 'issue' && { ruleId: item.ruleId }) };
    }),
    total,
    resolved: previous?.items.filter(({ fate }) => fate === 'resolved').map(({ id }) => id),
    ...openNotes(friction),
    snapshot: snapshot && { path: snapshot.path, isNew: snapshot.isNew },
    ...unread(diagnostics),
  };
}

export function briefMetrics(report: MxReport, most: number): object {
  const { schemaVersion: _schema, toolVersion: _tool, findings: _findings, ...rest } = report;
  const { friction, trend, diagnostics, ...metrics } = rest;
  return {
    ...metrics,
    ...openNotes(friction),
    ...(trend.length > 0 && { trend: trend.slice(-FEW) }),
    ...unread(diagnostics, most),
  };
}

export const briefGuards = ({ actions }: GuardsReport, most: number): object =>
  cut('actions', actions, most, ({ text, tool, source, agents }) => ({
    ...{ text, tool, source },
    agents: agents.map(({ id, decision, because, location, waysRound }) => ({
      ...{ id, decision, because, location },
      ...(waysRound.length > 0 && { waysRound: waysRound.slice(0, FEW) }),
    })),
  }));
