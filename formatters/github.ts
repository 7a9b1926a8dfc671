import { type Location, lineOfChange } from '../core/model/evidence.js';
import type { Finding, Formatter } from '../core/model/report.js';
import { withoutLevelNotes } from '../core/suppression/gaps.js';
import { logSafe, printable } from './text/plain.js';
import { asideLines, countFindings } from './text/summary.js';

const COMMANDS = { error: 'error', warn: 'warning', info: 'notice' } as const;

export const escapeData = (text: string): string => printable(text).replaceAll('%', '%25');

const escapeProperty = (text: string): string => escapeData(text).replaceAll(':', '%3A').replaceAll(',', '%2C');

/** Workflow commands that GitHub Actions shows as annotations. A step keeps ten of each kind, so errors come first. */
export function annotationsOf(findings: readonly Finding[]): string[] {
  return findings.flatMap(({ severity, location, ruleId, message, cost, repair, evidence }) => {
    const annotate = ({ path, line }: Location, text: string) => {
      const properties = `file=${escapeProperty(path)},line=${line},title=${escapeProperty(ruleId)}`;
      return `::${COMMANDS[severity]} ${properties}::${escapeData(text)}`;
    };
    // A review shows the changed lines, and the guidance that a change outdates is not among them.
    const cause = lineOfChange(evidence);
    const atCause = cause ? [annotate(cause, `${location.path}:${location.line} still names it. ${message}`)] : [];
    return [annotate(location, `${message} ${cost} ${repair}`), ...atCause];
  });
}

export const github: Formatter = (report) => {
  const annotations = annotationsOf(withoutLevelNotes(report));
  const standing = report.ladder
    ? `L${report.ladder.level} ${report.ladder.label}, score ${report.score?.toFixed(1)}; `
    : '';
  const notes = [`${standing}${countFindings(report.findings)}`, ...asideLines(report)];
  return `${[...annotations, ...notes.map((note) => logSafe(`fluency-lint: ${note}`))].join('\n')}\n`;
};
