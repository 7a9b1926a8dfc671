import type { Evidence } from '../../model/evidence.js';
import type { MxMetrics } from '../../model/mx.js';
import { type MetricName, readingOf } from '../../model/mx-report.js';
import type { FactDefinition } from '../types.js';
import type { MeasuredObservations, ModelExperience } from './types.js';

function cited<Metric extends MxMetrics[MetricName]>(metric: Metric, title: string) {
  const { rate, sampleSize } = readingOf(metric);
  const summary = `${title}: ${rate} over ${metric.window}, from a sample of ${sampleSize}.`;
  const sources = rate === null ? [] : metric.sources;
  return {
    ...metric,
    evidence: sources.map((source): Evidence => ({ grade: 'observed', source, summary, chain: [] })),
  };
}

export const mx: FactDefinition<ModelExperience | undefined> = {
  read({ facts }) {
    const { mx: metrics }: MeasuredObservations = facts.observations;
    if (!metrics) return undefined;
    return {
      frictionTicketsRatio: cited(metrics.frictionTicketsRatio, 'Friction tickets per session'),
      goldenPathHitRate: cited(metrics.goldenPathHitRate, 'Golden path hit rate'),
      crossSessionContinuityRate: cited(metrics.crossSessionContinuityRate, 'Cross-session continuity'),
      crossModelConvergenceRate: cited(metrics.crossModelConvergenceRate, 'Cross-model convergence'),
    };
  },
};
