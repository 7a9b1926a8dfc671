import { groupBy } from '../../core/collections.js';
import type { Outcomes, RawFinding } from '../../core/model/outcomes.js';
import type { Snapshot } from '../../core/snapshot/types.js';
import { gapsIn } from '../../core/suppression/gaps.js';
import type { AcceptedFinding, Baseline } from './format.js';

const wordingOf = (ruleId: string, path: string, message: string): string =>
  `${ruleId}\n${message.replaceAll(path, '')}`;

/**
 * The baseline, with each accepted finding that lives on under another fingerprint brought up to date: one that moved
 * with its renamed file, and the gap of a submetric that has not fallen.
 */
export function carryOver(baseline: Baseline, outcomes: Outcomes, { entries }: Snapshot): Baseline {
  const isInScope = ({ scope = '' }: { scope?: string }) => scope === outcomes.scope;
  const present = new Set([...outcomes.findings, ...outcomes.suppressed].map(({ fingerprint }) => fingerprint));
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
