import { UsageError } from '../../core/errors.js';
import type { ExperienceConfig, ExperiencePolicy } from '../../core/model/experience.js';
import { sum } from '../../core/numbers.js';

/** Applies the configuration's `ax`, and refuses constants that contradict each other. */
export function configureExperience(defaults: ExperiencePolicy, config: ExperienceConfig = {}): ExperiencePolicy {
  const policy: ExperiencePolicy = {
    weights: { ...defaults.weights, ...config.weights },
    bands: { ...defaults.bands, ...config.bands },
    tokens: { ...defaults.tokens, ...config.tokens },
    containment: { ...defaults.containment, ...config.containment },
    guardrails: { ...defaults.guardrails, ...config.guardrails },
    clarity: { ...defaults.clarity, ...config.clarity },
    sampling: { ...defaults.sampling, ...config.sampling },
    advice: { ...defaults.advice, ...config.advice },
    rules: defaults.rules,
  };
  const { tokens, bands } = policy;
  if (tokens.floor >= tokens.ceiling) {
    throw new UsageError(`ax.tokens.floor (${tokens.floor}) must be below ax.tokens.ceiling (${tokens.ceiling}).`);
  }
  if (bands.fair >= bands.good || bands.good >= bands.excellent) {
    throw new UsageError('ax.bands must rise from fair to good to excellent.');
  }
  for (const group of ['weights', 'guardrails'] as const) {
    if (sum(Object.values(policy[group])) === 0) throw new UsageError(`One of ax.${group} must be above 0.`);
  }
  return policy;
}
