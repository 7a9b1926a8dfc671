import type { Facts, Lens } from './types.js';

/** The whole repository, for every agent. */
export const WHOLE: Lens = { scope: '' };

/** Lets several rules share one conclusion. It is drawn once for each scope and agent that asks for it. */
export function defineAnalysis<T>(name: string, conclude: (facts: Facts) => T): (facts: Facts) => T {
  const analysis = { name, conclude };
  return (facts) => facts.analyse(analysis);
}
