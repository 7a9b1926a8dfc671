import type { ExperiencePolicy } from '../core/model/experience.js';

/** `docs/accuracy.md` says how the token range and the containment costs were calibrated. */
export const experiencePolicy: ExperiencePolicy = {
  weights: { changeability: 0.35, containment: 0.3, guardrails: 0.25, clarity: 0.1 },
  bands: { fair: 40, good: 60, excellent: 80 },
  tokens: { floor: 500, ceiling: 80_000, charactersPerToken: 4, perImport: 150 },
  containment: { elbow: 0.5, perFile: 8, perRelatedFile: 1.5 },
  guardrails: { tests: 25, validation: 25, owners: 25, branchProtection: 25 },
  clarity: { ungrounded: 40, perUnresolvedShare: 20, perRiskShare: 100, mostForRisk: 40 },
  sampling: { areas: 8, tasksPerArea: 3 },
  advice: { remainder: 0.5, leastTokens: 5000, leastFanOut: 15 },
  rules: {
    tests: 'ax/tests',
    validation: 'ax/validation',
    owners: 'ax/owners',
    branchProtection: 'ax/branch-protection',
  },
};
