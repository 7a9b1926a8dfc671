import { cutEvidence, isRecorded } from '../model/evidence.js';
import type { Outcomes, SubmetricOutcome } from '../model/outcomes.js';
import type { Policy, Standing } from '../model/policy.js';
import type { ActiveBlocker, Capability, Ladder } from '../model/report.js';
import { CAPABILITIES, type CapabilityId, type Level } from '../model/taxonomy.js';
import { roundToTenth } from '../numbers.js';
import { ladderLevelOf, meanPoints, weightedMean } from './arithmetic.js';
import { standingOf } from './standing.js';

/** The numbers of a report. */
export interface Tally {
  score: number;
  ladder: Ladder;
  blockers: ActiveBlocker[];
  capabilities: Capability[];
}

const MOST_BLOCKER_EVIDENCE = 4;

export const CAPABILITY_IDS = Object.keys(CAPABILITIES) as CapabilityId[];

export function tally(outcomes: Outcomes, policy: Policy): Tally {
  const standing = standingOf(outcomes, policy);
  const capabilities = CAPABILITY_IDS.map((id) => scoreCapability(id, outcomes, policy, standing));
  const values = capabilities.map(({ id, score }) => ({ id, value: score }));
  const score = roundToTenth(weightedMean(values, policy.weights));

  const uncapped = ladderLevelOf(score, policy.thresholds);
  const holding = policy.blockers.flatMap((blocker) => {
    const verdict = blocker.check(standing);
    return verdict ? { ...verdict, id: blocker.id, cap: verdict.cap ?? blocker.cap } : [];
  });
  const level = Math.min(uncapped, ...holding.map(({ cap }) => cap)) as Level;
  const blockers = holding
    .sort((a, b) => a.cap - b.cap)
    .map(({ id, cap, message, evidence = [], repair }) => {
      const binding = cap === level && cap < uncapped;
      return {
        id,
        cap,
        binding,
        message,
        evidence: cutEvidence(evidence, MOST_BLOCKER_EVIDENCE),
        ...(repair && { repair }),
      };
    });
  const posture = policy.posture(standing, { level, blockers: new Set(blockers.map(({ id }) => id)) });
  const verdict = policy.verdict(standing);

  return {
    score,
    ladder: { level, uncapped, label: policy.labels[level], posture, verdict, ...nextRung(level, score, policy) },
    blockers,
    capabilities: capabilities.map((capability) => ({ ...capability, score: roundToTenth(capability.score) })),
  };
}

function nextRung(current: Level, score: number, { thresholds, labels }: Policy): Pick<Ladder, 'next'> {
  const level = ([2, 3, 4, 5] as const).find((candidate) => candidate > current);
  if (!level) return {};
  return { next: { level, label: labels[level], points: roundToTenth(Math.max(0, thresholds[level] - score)) } };
}

function scoreCapability(id: CapabilityId, outcomes: Outcomes, policy: Policy, standing: Standing): Capability {
  const applicable = outcomes.submetrics.filter(({ capability, level }) => capability === id && level !== null);
  const unwaived = applicable.filter((submetric) => policy.waivers[submetric.id] === undefined);
  // Waiving a whole capability would remove it from the score, so then its measured levels stand.
  const counted = unwaived.length > 0 ? unwaived : applicable;
  const mean = meanPoints(counted, policy.weights);
  const [ceiling] = policy.ceilings
    .filter((candidate) => candidate.capability === id && candidate.most < mean && candidate.holds(standing))
    .sort((a, b) => a.most - b.most);
  return {
    id,
    title: CAPABILITIES[id],
    score: ceiling?.most ?? mean,
    confidence: confidenceIn(counted, policy),
    ...(ceiling && { ceiling: { most: ceiling.most, reason: ceiling.reason } }),
  };
}

/** High with no doubtful submetric, medium with one, low with more. */
function confidenceIn(submetrics: readonly SubmetricOutcome[], policy: Policy): Capability['confidence'] {
  const doubtful = submetrics.filter(({ id, status, evidence }) => {
    if (status === 'partial') return true;
    if (evidence.length === 0) return false;
    if (policy.needRecords.includes(id)) return !evidence.some(isRecorded);
    return evidence.every(({ grade }) => grade === 'declared');
  });
  return (['high', 'medium'] as const)[doubtful.length] ?? 'low';
}
