import { sha256 } from '../core/digest.js';
import type { Formatter } from '../core/model/report.js';
import { withoutLevelNotes } from '../core/suppression/gaps.js';
import { json } from './json.js';
import { printable } from './text/plain.js';
import { skippedLines } from './text/summary.js';

const SEVERITIES = { error: 'major', warn: 'minor', info: 'info' } as const;

/** A GitLab Code Quality report. */
export const gitlab: Formatter = (report) => {
  const findings = withoutLevelNotes(report).map(({ message, repair, ruleId, fingerprint, severity, location }) => ({
    description: printable(`${message} ${repair}`),
    check_name: ruleId,
    fingerprint,
    severity: SEVERITIES[severity],
    location: { path: location.path, lines: { begin: location.line } },
  }));
  const skipped = skippedLines(report).map((description) => ({
    description,
    check_name: 'ratchet',
    fingerprint: sha256(description, 32),
    severity: SEVERITIES.info,
    location: { path: '.', lines: { begin: 1 } },
  }));
  return json([...findings, ...skipped]);
};
