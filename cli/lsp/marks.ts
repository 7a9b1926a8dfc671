import { type Diagnostic, DiagnosticSeverity, Range } from 'vscode-languageserver';
import { REPEAT } from '../../core/engine/findings.js';
import type { Finding } from '../../core/model/report.js';
import { codeSpansOf, printable } from '../../formatters/text/plain.js';
import { createLineTracker, rangeOn } from './ranges.js';

export const SOURCE = 'fluency-lint';

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warn: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
};

/** A finding at one of its places. */
export interface Mark {
  finding: Finding;
  range: Range;
}

/** The marks of a file, with the lines that they were placed on. */
export interface MarkedFile {
  lines: readonly string[];
  marks: readonly Mark[];
}

const quotedIn = (text: string): string[] => codeSpansOf(text).filter((_, index) => index % 2 === 1);

/** A finding has a line and no column, but it quotes what it is about. One that was folded marks each of its lines. */
export function marksOf(finding: Finding, lines: readonly string[]): Mark[] {
  const { location, evidence, message, fix } = finding;
  const inFile = evidence.filter(({ path }) => path === location.path);
  const quotes = [
    ...inFile.filter(({ line }) => line === location.line).flatMap(({ summary }) => quotedIn(summary)),
    ...(fix?.kind === 'replace' ? [fix.from] : []),
    ...quotedIn(message),
  ];
  const repeats = inFile.flatMap(({ summary, line }) => (summary === REPEAT ? (line ?? []) : []));
  return [location.line, ...repeats].map((line) => ({ finding, range: rangeOn(lines, line, quotes) }));
}

/** Keeps the marks whose lines an edit left alone. A fix may rest on other lines, so none is kept. */
export function afterEdit({ lines: before, marks }: MarkedFile, lines: readonly string[]): Mark[] {
  const follow = createLineTracker(before, lines);
  return marks.flatMap(({ finding, range: { start, end } }) => {
    const line = follow(start.line + 1);
    if (line === undefined) return [];
    const range = Range.create(line - 1, start.character, line - 1, end.character);
    return { finding: { ...finding, fix: undefined }, range };
  });
}

export function diagnosticOf({ finding, range }: Mark, uriOf: (path: string) => string): Diagnostic {
  const { ruleId, severity, message, repair, location, evidence } = finding;
  const relatedInformation = evidence.flatMap(({ path, line = 1, summary }) => {
    if (path === undefined || summary === REPEAT || (path === location.path && line === location.line)) return [];
    return {
      location: { uri: uriOf(path), range: Range.create(line - 1, 0, line - 1, 0) },
      message: printable(summary),
    };
  });
  return {
    range,
    severity: SEVERITIES[severity],
    source: SOURCE,
    code: ruleId,
    message: printable(`${message} ${repair}`),
    ...(relatedInformation.length > 0 && { relatedInformation }),
  };
}
