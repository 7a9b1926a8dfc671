import { uniqueBy } from '../collections.js';
import { cutEvidence, type Evidence, isRecorded, maskEvidence } from '../model/evidence.js';
import type { SubmetricInfo } from '../model/rule.js';
import type { Level } from '../model/taxonomy.js';
import type { Claim, Statements } from './run-rule.js';

const MOST_EVIDENCE = 12;

/** The level that a claim's evidence can carry, which may be less than it asks for. */
function supportedLevel({ level, evidence }: Claim, submetric: SubmetricInfo): Level {
  if (evidence.length === 0) return 1;
  if (submetric.observed?.includes(level) && !evidence.some(isRecorded)) return 1;
  const onlyDeclared = evidence.every(({ grade }) => grade === 'declared');
  return onlyDeclared && level > 2 ? 2 : level;
}

export function rate({ awards, caps }: Statements, submetric: SubmetricInfo): Claim {
  const supported = awards
    .map((claim) => ({ level: supportedLevel(claim, submetric), evidence: claim.evidence, asked: claim.level }))
    .filter(({ level, asked }) => level > 1 || asked === 1);
  const awarded = Math.max(1, ...supported.map(({ level }) => level));
  const level = Math.min(awarded, ...caps.map((cap) => cap.level)) as Level;
  const deciding = [...caps, ...supported].filter((claim) => claim.level === level);
  // A record stays in view when files earn a higher level, or better evidence could lower the ladder.
  const records = supported.flatMap((claim) => claim.evidence.filter(isRecorded));
  return { level, evidence: briefEvidence([...deciding.flatMap((claim) => claim.evidence), ...records]) };
}

/** Enough to show the point: no repeats, and records first, since blockers read them. */
export function briefEvidence(evidence: readonly Evidence[]): Evidence[] {
  const distinct = uniqueBy(evidence, ({ path, line, summary }) => `${path}:${line}:${summary}`);
  const recordsFirst = [...distinct.filter(isRecorded), ...distinct.filter((item) => !isRecorded(item))];
  return cutEvidence(recordsFirst, MOST_EVIDENCE).map(maskEvidence);
}
