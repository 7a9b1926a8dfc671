import type { Finding, FormatContext } from '../../core/model/report.js';

/** A finding about a whole file, or about something missing, stands on line 1 and means nothing by it. */
export function isAboutItsLine({ location, evidence, fix }: Finding): boolean {
  if (location.line > 1 || fix?.kind === 'replace') return true;
  return !fix && evidence.some(({ path, line }) => path === location.path && line === 1);
}

/** The place that is worth naming: a line, a whole file, or none for a level that lacks something. */
export function tellingPlace(finding: Finding, { rules }: FormatContext): { path?: string; line?: number } {
  if (isAboutItsLine(finding)) return finding.location;
  return rules.get(finding.ruleId)?.kind === 'problem' ? { path: finding.location.path } : {};
}
