import {
  type Band,
  type Drivers,
  type ExperienceConstants,
  type ExperienceScore,
  GUARDRAILS,
  type GuardrailName,
  type ImpactedFile,
  SUB_SCORES,
  type SubScores,
} from '../../core/model/experience.js';
import { mean, roundTo, roundToTenth, sum } from '../../core/numbers.js';
import { creditFor } from './confidence.js';

/** One change, as it is scored. With no files it is ungrounded. */
export interface Sample {
  files: readonly ImpactedFile[];
  /** What is read of the files that those import. */
  importTokens: number;
  unresolvedShare: number;
  /** From 0 to 1. Unless given, the files are known. */
  confidence?: number;
  guardrails: Drivers['guardrails'];
}

const clamp = (value: number): number => Math.min(100, Math.max(0, value));
const toWhole = (value: number): number => roundTo(value, 0);
const toHundredths = (value: number): number => toWhole(100 * value) / 100;

export const eachGuardrail = (holds: (name: GuardrailName) => boolean): Drivers['guardrails'] => ({
  tests: holds('tests'),
  validation: holds('validation'),
  owners: holds('owners'),
  branchProtection: holds('branchProtection'),
});

/** The means over the samples. A guardrail holds when it does for at least half of them. */
export function driversOf(samples: readonly Sample[]): Drivers {
  const over = (figure: (sample: Sample) => number) => mean(samples.map(figure));
  const overFiles = (figure: (file: ImpactedFile) => number) => over(({ files }) => mean(files.map(figure)));
  return {
    tokensToChange: toWhole(over(({ files, importTokens }) => importTokens + sum(files.map(({ tokens }) => tokens)))),
    filesTouched: toWhole(over(({ files }) => files.length)),
    meanFanOut: roundToTenth(overFiles(({ fanOut }) => fanOut)),
    fanOutEstimated: samples.some(({ files }) => files.some(({ fanOutEstimated }) => fanOutEstimated)),
    riskFlagDensity: toHundredths(overFiles(({ riskFlags }) => Number(riskFlags.length > 0))),
    unresolvedShare: toHundredths(over(({ unresolvedShare }) => unresolvedShare)),
    guardrails: eachGuardrail((name) => over(({ guardrails }) => Number(guardrails[name])) >= 0.5),
  };
}

/** Touching nothing is not cheap, nor is a guess: a task earns for its tokens and files as far as it is grounded. */
function subScoresOf(sample: Sample, constants: ExperienceConstants): SubScores {
  const drivers = driversOf([sample]);
  const { tokens, containment, guardrails, clarity } = constants;
  const credit = drivers.filesTouched > 0 ? creditFor(sample.confidence ?? 1) : 0;
  const bulk = Math.log10(drivers.tokensToChange / tokens.floor) / Math.log10(tokens.ceiling / tokens.floor);
  const spread = drivers.filesTouched * containment.perFile + drivers.meanFanOut * containment.perRelatedFile;
  const earned = sum(GUARDRAILS.map((name) => (drivers.guardrails[name] ? guardrails[name] : 0)));
  const vagueness = credit * drivers.unresolvedShare * clarity.perUnresolvedShare + (1 - credit) * clarity.ungrounded;
  const risk = Math.min(clarity.mostForRisk, drivers.riskFlagDensity * clarity.perRiskShare);
  return {
    changeability: credit * clamp(100 - 100 * bulk),
    containment: credit * clamp(100 - spread),
    guardrails: (100 * earned) / sum(Object.values(guardrails)),
    clarity: clamp(100 - vagueness - risk),
  };
}

function meanSubScores(samples: readonly Sample[], constants: ExperienceConstants): SubScores {
  const each = samples.map((sample) => subScoresOf(sample, constants));
  const meanOf = (name: keyof SubScores) => toWhole(mean(each.map((scores) => scores[name])));
  return {
    changeability: meanOf('changeability'),
    containment: meanOf('containment'),
    guardrails: meanOf('guardrails'),
    clarity: meanOf('clarity'),
  };
}

/** The score before it is rounded. It is made from the whole sub-scores, so that a reader can check it. */
export function exactScore(samples: readonly Sample[], constants: ExperienceConstants): number {
  const subScores = meanSubScores(samples, constants);
  const { weights } = constants;
  return sum(SUB_SCORES.map((name) => weights[name] * subScores[name])) / sum(Object.values(weights));
}

export function blend(samples: readonly Sample[], constants: ExperienceConstants): ExperienceScore {
  const ax = toWhole(exactScore(samples, constants));
  const band: Band = (['excellent', 'good', 'fair'] as const).find((name) => ax >= constants.bands[name]) ?? 'poor';
  return { ax, band, subScores: meanSubScores(samples, constants) };
}
