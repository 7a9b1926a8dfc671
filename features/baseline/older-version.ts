// Rules change between versions, so a baseline can fail a repository that has not changed.
import type { Report } from '../../core/model/report.js';
import { type Gate, gateFailures } from '../../core/scoring/gate.js';
import { countOf, listOf } from '../../core/text.js';

/** What today's rules make of the commit that stored the baseline, against that baseline. */
export interface Rescan {
  commit: string;
  report: Report;
}

/** The report less what today's rules also hold against the earlier commit, and those parts by name. */
function setAside(report: Report, earlier: Report): { left: Report; names: string[] } {
  const known = new Set(earlier.findings.map(({ fingerprint }) => fingerprint));
  const findings = report.findings.filter(({ fingerprint }) => !known.has(fingerprint));
  const oldFindings = report.findings.filter(
    ({ fingerprint, severity }) => severity !== 'info' && known.has(fingerprint),
  );
  const { fixed = 0, drops = [], skipped = [] } = report.baseline ?? {};
  const oldDrops = drops.filter(({ id, to }) =>
    earlier.baseline?.drops.some((drop) => drop.id === id && drop.to <= to),
  );
  return {
    left: {
      ...report,
      findings,
      baseline: { fixed, skipped, drops: drops.filter((drop) => !oldDrops.includes(drop)) },
    },
    names: [
      ...oldDrops.map(({ id, to }) => `${id === 'ladder' ? 'the ladder' : id} at L${to}`),
      ...(oldFindings.length > 0 ? [countOf(oldFindings.length, 'finding')] : []),
    ],
  };
}

/** Tells a change of the rules from a change for the worse. `accept` is the command that rewrites the baseline. */
export function adviceOnVersion(report: Report, gate: Gate, rescan: Rescan | undefined, accept: string): string[] {
  const origin = 'The baseline is from another version of fluency-lint';
  if (!rescan) {
    return [
      `${origin}, whose rules may be the cause. That could not be checked, as the commit that stored it is not here. ` +
        `To accept the result, run: ${accept}`,
    ];
  }
  const { left, names } = setAside(report, rescan.report);
  if (names.length === 0) return [];
  const commit = rescan.commit.slice(0, 7);
  const proof = `this version also gives ${listOf(names, names.length)} for ${commit}, the commit that stored it`;
  if (gateFailures(left, gate).length > 0) {
    return [`${origin}: ${proof}. The rest is not explained by that. Repair the rest, and then run: ${accept}`];
  }
  return [`${origin}, and only the rules changed, not the repository: ${proof}. To accept that, run: ${accept}`];
}
