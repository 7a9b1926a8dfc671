import type * as Sarif from 'sarif';
import { unique, uniqueBy } from '../core/collections.js';
import type { Location } from '../core/model/evidence.js';
import type { Finding, Formatter, Report } from '../core/model/report.js';
import type { RuleMeta } from '../core/model/rule.js';
import { FAMILIES, type Severity } from '../core/model/taxonomy.js';
import { withoutLevelNotes } from '../core/suppression/gaps.js';
import { excerpt } from '../core/text.js';
import { json } from './json.js';
import { printable } from './text/plain.js';
import { skippedLines } from './text/summary.js';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
const LEVELS = { error: 'error', warn: 'warning', info: 'note' } as const;
const PROBLEM_SEVERITIES = { error: 'error', warn: 'warning', info: 'recommendation' } as const;

/** What GitHub code scanning keeps. Findings come most severe first, so the cut spares those. */
const MOST = { results: 5000, relatedLocations: 20, descriptionLength: 1000 };

export const sarif: Formatter = (report, { rules }) => {
  const findings = withoutLevelNotes(report).slice(0, MOST.results);
  const described = uniqueBy(findings, ({ ruleId }) => ruleId);
  const quiet = [...rules.keys()].filter((id) => !described.some(({ ruleId }) => ruleId === id));
  const ruleIds = unique([...described.map(({ ruleId }) => ruleId), ...quiet]).sort();
  const descriptors = ruleIds.map((id) =>
    describeRule(id, rules.get(id), described.find(({ ruleId }) => ruleId === id)?.severity ?? 'info'),
  );
  const log: Sarif.Log = {
    $schema: SCHEMA,
    version: '2.1.0',
    runs: [
      {
        tool: {
          driver: {
            name: 'fluency-lint',
            version: report.toolVersion,
            semanticVersion: report.toolVersion,
            rules: descriptors,
          },
        },
        // An id here would override the upload's category, so only a package, which needs its own, sets one.
        ...(report.scope && { automationDetails: { id: `fluency-lint/${printable(report.scope)}/` } }),
        invocations: [{ executionSuccessful: true, toolExecutionNotifications: notifications(report) }],
        results: findings.map((finding) => toResult(finding, ruleIds.indexOf(finding.ruleId))),
        properties: {
          score: report.score,
          ladder: report.ladder,
          overrides: report.overrides,
          suppressed: report.suppressed.length,
        },
      },
    ],
  };
  return json(log);
};

/** In a SARIF message, brackets make links and braces make placeholders. */
function messageOf(text: string): Sarif.Message {
  return {
    text: printable(text)
      .replace(/[\\[\]]/g, '\\$&')
      .replace(/[{}]/g, '$&$&'),
  };
}

function describeRule(id: string, meta: RuleMeta | undefined, severity: Severity): Sarif.ReportingDescriptor {
  const description = meta?.docs.description ?? id;
  const levels = meta?.kind === 'submetric' ? Object.entries(meta.submetric.levels) : [];
  const paragraphs = [
    description,
    meta?.docs.details,
    levels.map(([level, test]) => `- L${level}: ${test}`).join('\n'),
  ];
  const help = [...paragraphs.filter(Boolean), `Run \`fluency-lint explain ${id}\` to see the evidence.`].join('\n\n');
  const summary = { text: excerpt(description, MOST.descriptionLength) };
  return {
    id,
    name: id.replace(/(?:^|[^a-z0-9])([a-z0-9])/gi, (_, initial: string) => initial.toUpperCase()),
    shortDescription: summary,
    fullDescription: summary,
    help: { text: help, markdown: help },
    ...(meta?.docs.url && { helpUri: meta.docs.url }),
    defaultConfiguration: { level: LEVELS[severity] },
    properties: {
      tags: meta ? [meta.capability, FAMILIES[meta.family]] : [],
      precision: 'high',
      'problem.severity': PROBLEM_SEVERITIES[severity],
    },
  };
}

function physicalLocation({ path, line }: Location): Sarif.PhysicalLocation {
  const uri = path.split('/').map(encodeURIComponent).join('/');
  return { artifactLocation: { uri }, region: { startLine: line, startColumn: 1, endLine: line } };
}

function toResult(finding: Finding, ruleIndex: number): Sarif.Result {
  const places = finding.evidence.flatMap(({ path, line = 1, summary, chain }) => [
    // A hop in another repository is no file of this one.
    ...chain.filter(({ repository }) => repository === undefined),
    ...(path === undefined ? [] : [{ path, line, text: summary }]),
  ]);
  const related = uniqueBy(places, ({ path, line }) => `${path}:${line}`).slice(0, MOST.relatedLocations);
  return {
    ruleId: finding.ruleId,
    ruleIndex,
    level: LEVELS[finding.severity],
    message: messageOf(`${finding.message} ${finding.cost} ${finding.repair}`),
    locations: [{ physicalLocation: physicalLocation(finding.location) }],
    ...(related.length > 0 && {
      relatedLocations: related.map((place, index) => ({
        id: index + 1,
        physicalLocation: physicalLocation(place),
        message: messageOf(place.text),
      })),
    }),
    // GitHub reads this key alone. Ours holds no line number, so an alert survives lines moving.
    partialFingerprints: { primaryLocationLineHash: finding.fingerprint },
    properties: { grade: finding.grade, messageId: finding.messageId },
  };
}

function notifications(report: Report): Sarif.Notification[] {
  const lines = [...report.diagnostics.map(({ path, message }) => `${path}: ${message}`), ...skippedLines(report)];
  return lines.map((line) => ({ level: 'warning', message: messageOf(line) }));
}
