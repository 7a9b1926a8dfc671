import type { Brief } from '../model/overview.js';
import type { Report } from '../model/report.js';
import type { Severity } from '../model/taxonomy.js';
import { type Gate, gateFailures } from './gate.js';

export function briefOf(report: Report, gate: Gate): Brief {
  const count = (wanted: Severity) => report.findings.filter(({ severity }) => severity === wanted).length;
  const titles = new Map(report.submetrics.map(({ id, title }) => [id, title]));
  return {
    score: report.score,
    level: report.ladder?.level ?? null,
    capabilities: report.capabilities.map(({ id, score }) => ({ id, score })),
    blockers: report.blockers.filter(({ binding }) => binding).map(({ id }) => id),
    findings: { error: count('error'), warn: count('warn'), info: count('info') },
    suppressed: report.suppressed.length,
    steps: report.recommendations.map(({ ruleId, submetric, level, message, points, lifts }) => {
      return { ruleId, submetric, title: titles.get(submetric) ?? ruleId, level, message, points, lifts };
    }),
    failures: gateFailures(report, gate),
  };
}
