import { compareText, groupBy, uniqueBy } from '../../core/collections.js';
import {
  type ExperiencePolicy,
  type ExperienceRecommendation,
  GUARDRAILS,
  type GuardrailName,
  type ImpactedFile,
} from '../../core/model/experience.js';
import type { RawFinding } from '../../core/model/outcomes.js';
import { roundToTenth } from '../../core/numbers.js';
import { exactScore, type Sample } from './blend.js';

/** A sample with what the guardrail rules found for it. */
export interface JudgedSample extends Sample {
  findings: readonly RawFinding[];
}

/** A step, and the samples as they would be after it. */
interface Step extends Omit<ExperienceRecommendation, 'points'> {
  after: readonly Sample[];
}

const MOST_STEPS = 10;
const MOST_SPLITS = 3;

const OUTCOMES: Record<GuardrailName, string> = {
  tests: 'An agent can tell whether its change broke anything.',
  validation: 'An agent can check its work before it hands it over.',
  owners: 'The change reaches a reviewer who knows the code.',
  branchProtection: 'A change that fails its checks is stopped before it is merged.',
};

/** One repair can serve several samples, as a CI job does. */
function guardrailSteps(samples: readonly JudgedSample[], name: GuardrailName, ruleId: string): Step[] {
  const unmet = samples.flatMap((sample) => {
    const finding = sample.findings.find((each) => each.ruleId === ruleId);
    return finding ? { sample, finding } : [];
  });
  const groups = groupBy(unmet, ({ finding }) => finding.fingerprint);
  return [...groups.values()].map((group) => {
    const { family, repair, message, location } = group[0].finding;
    const repaired = (sample: Sample) =>
      group.some((each) => each.sample === sample)
        ? { ...sample, guardrails: { ...sample.guardrails, [name]: true } }
        : sample;
    const after = samples.map(repaired);
    return { ruleId, family, message: repair, reason: message, outcome: OUTCOMES[name], path: location.path, after };
  });
}

function splitSteps(samples: readonly Sample[], { advice }: ExperiencePolicy): Step[] {
  const touched = samples.flatMap(({ files }) => files);
  const worst = (figure: 'tokens' | 'fanOut', least: number) =>
    uniqueBy(touched, ({ path }) => path)
      .filter((file) => file[figure] >= least)
      .sort((a, b) => b[figure] - a[figure])
      .slice(0, MOST_SPLITS);
  const left = (amount: number) => Math.ceil(amount * advice.remainder);
  const replacing = (file: ImpactedFile) =>
    samples.map((sample) => ({
      ...sample,
      files: sample.files.map((other) => (other.path === file.path ? file : other)),
    }));

  const bulky = worst('tokens', advice.leastTokens).map(
    (file): Step => ({
      ruleId: 'ax/changeability',
      family: 'agent-entrypoint',
      message: `Split \`${file.path}\`, so that a change reads about ${left(file.tokens)} tokens of it.`,
      reason: `\`${file.path}\` takes about ${file.tokens} tokens to read.`,
      outcome: 'An agent reads less before it can make the change.',
      path: file.path,
      after: replacing({ ...file, tokens: left(file.tokens) }),
    }),
  );
  const entangled = worst('fanOut', advice.leastFanOut).map(
    (file): Step => ({
      ruleId: 'ax/containment',
      family: 'agent-entrypoint',
      message: `Narrow \`${file.path}\`, so that a change to it reaches about ${left(file.fanOut)} files.`,
      reason: `\`${file.path}\` is tied to ${file.fanOutEstimated ? 'about ' : ''}${file.fanOut} other source files.`,
      outcome: 'Fewer files can break when it changes.',
      path: file.path,
      after: replacing({ ...file, fanOut: left(file.fanOut) }),
    }),
  );
  // Generated code is changed through its generator.
  const generated = new Set(touched.filter(({ riskFlags }) => riskFlags.includes('generated')).map(({ path }) => path));
  return [...bulky, ...entangled].filter(({ path }) => !generated.has(path));
}

/** The steps that would raise the score, each with what rescoring gives for it alone. */
export function recommend(samples: readonly JudgedSample[], policy: ExperiencePolicy): ExperienceRecommendation[] {
  const today = exactScore(samples, policy);
  const steps = [
    ...GUARDRAILS.flatMap((name) => guardrailSteps(samples, name, policy.rules[name])),
    ...splitSteps(samples, policy),
  ];
  const rankOf = ({ ruleId }: ExperienceRecommendation) => steps.findIndex((step) => step.ruleId === ruleId);
  return steps
    .map(({ after, ...step }) => ({ ...step, points: roundToTenth(exactScore(after, policy) - today) }))
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points || rankOf(a) - rankOf(b) || compareText(a.path, b.path))
    .slice(0, MOST_STEPS);
}
