import { groupBy } from '../../core/collections.js';
import type { Outcomes, RawFinding } from '../../core/model/outcomes.js';
import { isMaskedAs, maskSecrets } from '../../core/secrets/mask.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import { gapsIn } from '../../core/suppression/gaps.js';
import type { AcceptedFinding, Baseline } from './format.js';

const wordingOf = (ruleId: string, path: string, message: string): string =>
  `${ruleId}\n${maskSecrets(message).replaceAll(path, '')}`;

/** An earlier version took a secret's value into the fingerprint. Such a line is known by its message. */
function withMaskedKeys(baseline: Baseline, { findings }: Outcomes, present: ReadonlySet<string>): Baseline {
  const accepted = new Set(baseline.findings.map(({ fingerprint }) => fingerprint));
  const waiting = groupBy(
    findings.filter(({ fingerprint }) => !accepted.has(fingerprint)),
    ({ ruleId, location }) => `${ruleId} ${location.path}`,
  );
  const renewed = new Map<string, RawFinding>();
  for (const { ruleId, path, fingerprint, message } of baseline.findings) {
    if (present.has(fingerprint) || renewed.has(fingerprint)) continue;
    const taken = [...renewed.values()];
    const finding = waiting
      .get(`${ruleId} ${path}`)
      ?.find((it) => !taken.includes(it) && isMaskedAs(message, it.message));
    if (finding) renewed.set(fingerprint, finding);
  }
  const renew = (line: AcceptedFinding) => {
    const { fingerprint, message } = renewed.get(line.fingerprint) ?? line;
    return { ...line, fingerprint, message };
  };
  return { ...baseline, findings: baseline.findings.map(renew) };
}

/**
 * The baseline, with each accepted finding that lives on under another fingerprint brought up to date: one that moved
 * with its renamed file, and the gap of a submetric that has not fallen.
 */
export function carryOver(stored: Baseline, outcomes: Outcomes, { entries }: Snapshot): Baseline {
  const isInScope = ({ scope = '' }: { scope?: string }) => scope === outcomes.scope;
  const present = new Set([...outcomes.findings, ...outcomes.suppressed].map(({ fingerprint }) => fingerprint));
  const baseline = withMaskedKeys(stored, outcomes, present);
  const gone = baseline.findings.filter((line) => isInScope(line) && !present.has(line.fingerprint));
  if (gone.length === 0) return baseline;

  const orphans: Map<string, AcceptedFinding[]> = groupBy(
    gone.filter(({ path }) => !entries.has(path)),
    ({ ruleId, path, message }) => wordingOf(ruleId, path, message),
  );
  const gaps = gapsIn(outcomes);
  function predecessorOf(finding: RawFinding): AcceptedFinding | undefined {
    const { ruleId, location, message } = finding;
    const gap = gaps.find((candidate) => candidate.finding === finding);
    if (!gap) return orphans.get(wordingOf(ruleId, location.path, message))?.shift();
    const hasFallen = baseline.levels.some((held) => isInScope(held) && held.id === gap.id && held.level > gap.level);
    return hasFallen ? undefined : gone.find((line) => line.ruleId === ruleId);
  }

  const accepted = new Set(baseline.findings.filter(isInScope).map(({ fingerprint }) => fingerprint));
  const successors = new Map<AcceptedFinding, AcceptedFinding>();
  for (const finding of outcomes.findings.filter(({ fingerprint }) => !accepted.has(fingerprint))) {
    const { location, fingerprint, message } = finding;
    const line = predecessorOf(finding);
    if (line) successors.set(line, { ...line, path: location.path, fingerprint, message });
  }
  return { ...baseline, findings: baseline.findings.map((line) => successors.get(line) ?? line) };
}
