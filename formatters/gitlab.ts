import type { Formatter } from '../core/model/report.js';
import { json } from './json.js';
import { printable } from './text/plain.js';

const SEVERITIES = { error: 'major', warn: 'minor', info: 'info' } as const;

/** A GitLab Code Quality report. */
export const gitlab: Formatter = ({ findings }) =>
  json(
    findings.map(({ message, repair, ruleId, fingerprint, severity, location }) => ({
      description: printable(`${message} ${repair}`),
      check_name: ruleId,
      fingerprint,
      severity: SEVERITIES[severity],
      location: { path: location.path, lines: { begin: location.line } },
    })),
  );
