import { compareText } from '../collections.js';
import type { Evidence } from '../model/evidence.js';
import type { Outcomes } from '../model/outcomes.js';
import type { RuleResult } from './judge.js';
import { briefEvidence } from './rating.js';

export function submetricsOf(results: readonly RuleResult[]): Outcomes['submetrics'] {
  return results.flatMap(({ submetric }) => submetric ?? []).sort((a, b) => compareText(a.id, b.id));
}

export function signalsOf(results: readonly RuleResult[]): Outcomes['signals'] {
  const signals = new Map<string, readonly Evidence[]>();
  for (const [name, evidence] of results.flatMap((result) => [...result.signals, ...result.liabilities])) {
    signals.set(name, briefEvidence([...(signals.get(name) ?? []), ...evidence]));
  }
  return signals;
}
